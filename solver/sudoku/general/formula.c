#include "sudoku/general/formula.h"

#include <limits.h>

#include "core/memory.h"
#include "search/sat.h"
#include "sudoku/rules/automaton.h"
#include "sudoku/rules/narrow.h"

enum { TICKS_PER_CONFLICT = 20000 }; /* As the bridge charges them. */
enum { MAX_TOTAL = BT_SUDOKU_MAX_SIZE * (BT_SUDOKU_MAX_SIZE + 1) / 2 };

struct bt_formula {
    bt_search *search;
    const bt_model *model;
    bt_budget *budget;
    bt_sat sat;
    int forbidden_count;                                /* Of the solutions in the ledger. */
    bool is_blank;                                      /* Nothing tells the values apart. */
    int holds[BT_SUDOKU_MAX_CELLS][BT_SUDOKU_MAX_SIZE]; /* The literal for a cell and a digit. */
    int clause[BT_SUDOKU_MAX_CELLS + 1];

    /* The nodes made so far for the cage in hand, by the arguments of `completion`. */
    int completions[BT_SUDOKU_MAX_SIZE + 1][BT_SUDOKU_MAX_SIZE + 1][MAX_TOTAL + 1];
};

/* ---- Cells, houses and pairs ---- */

static void encode_cells(bt_formula *self) {
    self->is_blank = bt_primitives_ignore_values(&self->model->rules);
    for (int cell = 0; cell < self->model->cell_count; cell++) {
        uint32_t values = self->search->candidates[cell];
        int count = 0;
        for (int digit = 0; digit < self->model->size; digit++) {
            int literal = values == bit(digit)  ? BT_SAT_TRUE
                          : values >> digit & 1 ? bt_sat_variable(&self->sat)
                                                : BT_SAT_FALSE;
            self->holds[cell][digit] = literal;
            if (literal != BT_SAT_FALSE)
                self->clause[count++] = literal;
        }
        bt_sat_exactly_one(&self->sat, self->clause, count);
        self->is_blank &= count == self->model->size;
    }
}

/* Lists in `clause` the literals that put a digit in some cells, and returns their number. */
static int list_places(bt_formula *self, const uint16_t *cells, int length, int digit) {
    int count = 0;
    for (int i = 0; i < length; i++)
        if (self->holds[cells[i]][digit] != BT_SAT_FALSE)
            self->clause[count++] = self->holds[cells[i]][digit];
    return count;
}

static void encode_houses(bt_formula *self) {
    const bt_primitives *rules = &self->model->rules;
    for (int house = 0; house < rules->house_count; house++)
        for (int digit = 0; digit < rules->size; digit++)
            bt_sat_exactly_one(&self->sat, self->clause,
                               list_places(self, rules->houses[house].cells, rules->size, digit));
}

static void encode_other_peers(bt_formula *self, int cell) {
    int size = self->model->size;
    bt_cell_map others = bt_other_peers(self->model, cell);
    for (int row = cell / size + 1; row < size; row++)
        FOR_EACH_BIT(column, others.rows[row])
            for (int digit = 0; digit < size; digit++)
                BT_SAT_CLAUSE(&self->sat, -self->holds[cell][digit],
                              -self->holds[row * size + column][digit]);
}

/* Each value needs one of its partners. */
static void encode_arcs(bt_formula *self, int cell) {
    const bt_site *site = &self->model->sites[cell];
    for (uint32_t i = 0; i < site->arc_count; i++) {
        const bt_arc *arc = &self->model->arcs[site->first_arc + i];
        uint32_t candidates = self->search->candidates[arc->target];
        FOR_EACH_BIT(digit, self->search->candidates[cell]) {
            uint32_t strangers = candidates & ~arc->partners[digit];
            int count = 0;
            self->clause[count++] = -self->holds[cell][digit];
            if (one_bit(strangers))
                self->clause[count++] = -self->holds[arc->target][lowest_bit(strangers)];
            else
                FOR_EACH_BIT(partner,
                             candidates & bt_partners_of(arc->partners, bit(digit), arc->apart))
                    self->clause[count++] = self->holds[arc->target][partner];
            if (strangers)
                bt_sat_clause(&self->sat, self->clause, count);
        }
    }
}

/* ---- Cages ---- */

/* Makes a literal for each digit that says whether some distinct cells have it. */
static void encode_uses(bt_formula *self, const bt_primitive *cage, int *uses) {
    for (int digit = 0; digit < self->model->size; digit++) {
        int count = list_places(self, cage->cells, cage->length, digit);
        if (count < 2) {
            uses[digit] = count ? self->clause[0] : BT_SAT_FALSE;
            continue;
        }
        uses[digit] = bt_sat_variable(&self->sat);
        self->clause[count] = -uses[digit];
        bt_sat_exactly_one(&self->sat, self->clause, count + 1);
    }
}

/* A node of a decision diagram: the literal which implies that the cage uses `length` of the first
 * `available` values, and that they add up to `total`. */
static int completion(bt_formula *self, const int *uses, int available, int length, int total) {
    int least = length * (length + 1) / 2;
    if (length < 0 || length > available || total < least ||
        total > least + length * (available - length))
        return BT_SAT_FALSE;
    if (!available)
        return BT_SAT_TRUE;
    int *node = &self->completions[available][length][total], used = uses[available - 1];
    if (*node)
        return *node;
    int with = used == BT_SAT_FALSE
                   ? BT_SAT_FALSE
                   : completion(self, uses, available - 1, length - 1, total - available);
    int without =
        used == BT_SAT_TRUE ? BT_SAT_FALSE : completion(self, uses, available - 1, length, total);
    if (with == BT_SAT_FALSE && without == BT_SAT_FALSE)
        return *node = BT_SAT_FALSE;
    *node = bt_sat_variable(&self->sat);
    BT_SAT_CLAUSE(&self->sat, -*node, -used, with);
    BT_SAT_CLAUSE(&self->sat, -*node, used, without);
    BT_SAT_CLAUSE(&self->sat, -*node, with, without);
    return *node;
}

static void encode_cage(bt_formula *self, const bt_primitive *cage) {
    int size = self->model->size, uses[BT_SUDOKU_MAX_SIZE] = {0};
    encode_uses(self, cage, uses);
    for (int available = 0; available <= size; available++)
        memset(self->completions[available], 0,
               (size_t)(cage->length + 1) * sizeof **self->completions);
    int whole = completion(self, uses, size, cage->length, cage->total);
    BT_SAT_CLAUSE(&self->sat, whole);
}

/* One combination is chosen, and a digit is used just if that has it. */
static void encode_combinations(bt_formula *self, const bt_primitive *cage) {
    int uses[BT_SUDOKU_MAX_SIZE] = {0}, chosen[BT_FEW_COMBINATIONS];
    encode_uses(self, cage, uses);
    for (int i = 0; i < cage->combination_count; i++)
        chosen[i] = bt_sat_variable(&self->sat);
    bt_sat_exactly_one(&self->sat, chosen, cage->combination_count);
    for (int digit = 0; digit < self->model->size; digit++)
        for (uint32_t is_used = 0; is_used < 2; is_used++) {
            int count = 0;
            self->clause[count++] = is_used ? -uses[digit] : uses[digit];
            for (int i = 0; i < cage->combination_count; i++)
                if ((cage->combinations[i] >> digit & 1) == is_used) {
                    self->clause[count++] = chosen[i];
                    BT_SAT_CLAUSE(&self->sat, -chosen[i], -self->clause[0]);
                }
            bt_sat_clause(&self->sat, self->clause, count);
        }
}

/* ---- Automata ---- */

/* The edges at one end of each state, as linked lists of indices plus 1. */
typedef struct edge_lists {
    int *first_of_state, *next_of_edge;
} edge_lists;

/* A state that is on the path has an edge from each list that is too. */
static void require_edges(bt_formula *self, const bt_automaton *automaton, edge_lists lists,
                          const int *states, const int *edges, int *clause) {
    for (int state = 0; state < automaton->state_count; state++) {
        int count = 0;
        clause[count++] = -states[state];
        for (int link = lists.first_of_state[state]; link; link = lists.next_of_edge[link - 1])
            clause[count++] = edges[link - 1];
        if (count > 1)
            bt_sat_clause(&self->sat, clause, count);
    }
}

/* A variable for each state and edge says that it is on the accepted path. */
static void encode_automaton(bt_formula *self, const bt_primitive *primitive,
                             const bt_automaton *automaton, bt_arena *arena) {
    bt_sat *sat = &self->sat;
    size_t state_count = (size_t)automaton->state_count, edge_count = (size_t)automaton->edge_count;
    int *states =
        bt_arena_zeros(arena, (3 * state_count + 4 * edge_count + 1) * sizeof(int), &sat->status);
    if (!states)
        return;
    edge_lists out = {states + state_count, states + 3 * state_count};
    edge_lists in = {states + 2 * state_count, out.next_of_edge + edge_count};
    int *edges = in.next_of_edge + edge_count, *clause = edges + edge_count;
    for (int state = 0; state < automaton->state_count; state++)
        states[state] =
            state == BT_ACCEPT || state == automaton->start ? BT_SAT_TRUE : bt_sat_variable(sat);
    for (int label = 0, size = self->model->size; label < primitive->length * size; label++) {
        int holds = self->holds[primitive->cells[label / size]][label % size], count = 0;
        clause[count++] = -holds;
        for (int i = (int)automaton->first[label]; i < (int)automaton->first[label + 1]; i++) {
            bt_transition edge = automaton->edges[i];
            clause[count++] = edges[i] =
                holds == BT_SAT_FALSE ? BT_SAT_FALSE : bt_sat_variable(sat);
            BT_SAT_CLAUSE(sat, -edges[i], holds);
            BT_SAT_CLAUSE(sat, -edges[i], states[edge.from]);
            BT_SAT_CLAUSE(sat, -edges[i], states[edge.to]);
            out.next_of_edge[i] = out.first_of_state[edge.from];
            in.next_of_edge[i] = in.first_of_state[edge.to];
            out.first_of_state[edge.from] = in.first_of_state[edge.to] = i + 1;
        }
        bt_sat_clause(sat, clause, count);
    }
    require_edges(self, automaton, out, states, edges, clause);
    require_edges(self, automaton, in, states, edges, clause);
}

/* ---- The whole ---- */

static void encode_watch(bt_formula *self, const bt_primitive *primitive,
                         bt_automaton_scratch *scratch) {
    bt_arena arena = {.memory = self->budget->memory};
    if (primitive->kind == BT_AUTOMATON) {
        encode_automaton(self, primitive, primitive->automaton, &arena);
    } else if (primitive->kind == BT_COMBINATIONS) {
        encode_combinations(self, primitive);
    } else if (primitive->kind == BT_HOLDS) {
        FOR_EACH_BIT(digit, primitive->values)
            bt_sat_clause(&self->sat, self->clause,
                          list_places(self, primitive->cells, primitive->length, digit));
    } else if (bt_is_cage(primitive)) {
        encode_cage(self, primitive);
    } else if (primitive->standing == BT_STATED) {
        uint32_t masks[BT_SUDOKU_MAX_CELLS];
        for (int i = 0; i < primitive->length; i++)
            masks[i] = self->search->candidates[primitive->cells[i]];
        const bt_automaton *automaton =
            bt_sum_automaton(primitive, self->model->size, masks, false, scratch, &arena,
                             self->budget, &self->sat.status);
        if (automaton)
            encode_automaton(self, primitive, automaton, &arena);
    }
    bt_arena_empty(&arena);
}

static void encode(bt_formula *self) {
    const bt_model *model = self->model;
    encode_cells(self);
    encode_houses(self);
    for (int cell = 0; cell < model->cell_count && self->sat.status == BT_OK; cell++) {
        encode_other_peers(self, cell);
        encode_arcs(self, cell);
    }
    bt_automaton_scratch scratch = {0};
    for (bt_chore chore = BT_CHORE_SUMS; chore < BT_CHORES; chore++)
        for (int i = 0; i < model->watch_count[chore] && self->sat.status == BT_OK; i++)
            encode_watch(self, model->watches[chore][i].primitive, &scratch);
    bt_automaton_scratch_free(&scratch, self->budget->memory);
}

bt_formula *bt_formula_open(bt_search *search, bt_budget *budget, bt_status *status) {
    bt_formula *self = bt_allocate(budget->memory, sizeof *self, status);
    if (!self)
        return NULL;
    self->search = search;
    self->model = search->model;
    self->budget = budget;
    self->forbidden_count = 0;
    bt_sat_open(&self->sat, budget);
    encode(self);
    *status = self->sat.status;
    if (*status == BT_OK)
        return self;
    bt_formula_close(self);
    return NULL;
}

void bt_formula_close(bt_formula *formula) {
    if (!formula)
        return;
    bt_sat_close(&formula->sat);
    bt_deallocate(formula->budget->memory, formula, sizeof *formula);
}

static void forbid(bt_formula *self, const uint8_t *solution) {
    for (int cell = 0; cell < self->model->cell_count; cell++)
        self->clause[cell] = -self->holds[cell][solution[cell] - 1];
    bt_sat_clause(&self->sat, self->clause, self->model->cell_count);
}

static void read_solution(const bt_formula *self, uint8_t *solution) {
    for (int cell = 0; cell < self->model->cell_count; cell++) {
        int digit = 0;
        while (!bt_sat_holds(&self->sat, self->holds[cell][digit]))
            digit++;
        solution[cell] = (uint8_t)(digit + 1);
    }
}

bt_status bt_formula_search(bt_formula *self, uint64_t ticks, uint64_t most,
                            bt_sudoku_result *result) {
    const bt_ledger *ledger = &self->search->ledger;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    result->engine = "cadical";
    for (; self->forbidden_count < ledger->count; self->forbidden_count++)
        forbid(self, bt_ledger_at(ledger, self->forbidden_count));
    for (uint64_t start = self->budget->work;
         self->budget->work - start < ticks && result->count < most;) {
        /* If a blank layout has a solution, it has one with the first row in order. Looking for
         * that spares refuting an impossible layout once for each naming of the values. */
        for (int cell = 0; self->is_blank && !result->count && cell < self->model->size; cell++)
            bt_sat_assume(&self->sat, self->holds[cell][cell]);
        uint64_t left = (ticks - (self->budget->work - start)) / TICKS_PER_CONFLICT + 1;
        bt_sat_verdict verdict;
        bt_status status =
            bt_sat_solve_within(&self->sat, left < INT_MAX ? (int)left : INT_MAX, &verdict);
        if (status != BT_OK)
            return status;
        result->complete = verdict == BT_SAT_UNSATISFIABLE;
        if (result->complete)
            break;
        if (verdict == BT_SAT_UNDECIDED)
            continue;
        read_solution(self, solution);
        forbid(self, solution);
        if (!bt_search_report(self->search, solution, self->budget, result))
            return self->search->status;
        self->forbidden_count = ledger->count;
    }
    return BT_OK;
}
