/* Turns what a search has left into clauses, and lets CaDiCaL find the remaining solutions. */
#include "core/bits.h"
#include "core/memory.h"
#include "search/sat.h"
#include "sudoku/general/search.h"

enum { MAX_TOTAL = BT_SUDOKU_MAX_SIZE * (BT_SUDOKU_MAX_SIZE + 1) / 2 };

typedef struct encoder {
    const bt_search *search;
    const bt_model *model;
    bt_sat sat;
    int holds[BT_SUDOKU_MAX_CELLS][BT_SUDOKU_MAX_SIZE]; /* The literal for a cell and a value. */
    int uses[BT_MAX_SUMS][BT_SUDOKU_MAX_SIZE];          /* The literal for a cage and a value. */
    int clause[BT_SUDOKU_MAX_CELLS + BT_MAX_SUMS + 1];

    /* The nodes made so far for the cage in hand, by the arguments of `completion`. */
    int completions[BT_SUDOKU_MAX_SIZE + 1][BT_SUDOKU_MAX_SIZE + 1][MAX_TOTAL + 1];
} encoder;

static void encode_cells(encoder *self) {
    for (int cell = 0; cell < self->model->cell_count; cell++) {
        uint32_t values = self->search->candidates[cell];
        int count = 0;
        for (int value = 0; value < self->model->size; value++) {
            int literal = values == 1U << value ? BT_SAT_TRUE
                          : values >> value & 1 ? bt_sat_variable(&self->sat)
                                                : BT_SAT_FALSE;
            self->holds[cell][value] = literal;
            if (literal != BT_SAT_FALSE)
                self->clause[count++] = literal;
        }
        bt_sat_exactly_one(&self->sat, self->clause, count);
    }
}

/* Lists in `clause` the literals that put a value in some cells, and returns their number. */
static int list_places(encoder *self, const uint16_t *cells, int length, int value) {
    int count = 0;
    for (int i = 0; i < length; i++)
        if (self->holds[cells[i]][value] != BT_SAT_FALSE)
            self->clause[count++] = self->holds[cells[i]][value];
    return count;
}

/* A node of a decision diagram: the literal which implies that the cage uses `length` of the first
 * `available` values, and that they add up to `total`. */
static int completion(encoder *self, const int *uses, int available, int length, int total) {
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

static void encode_cage(encoder *self, const bt_sum *cage, int *uses) {
    int size = self->model->size;
    for (int value = 0; value < size; value++) {
        int count = list_places(self, cage->cells, cage->length, value);
        if (count < 2) {
            uses[value] = count ? self->clause[0] : BT_SAT_FALSE;
            continue;
        }
        uses[value] = bt_sat_variable(&self->sat);
        self->clause[count] = -uses[value];
        bt_sat_exactly_one(&self->sat, self->clause, count + 1);
    }
    for (int available = 0; available <= size; available++)
        memset(self->completions[available], 0,
               (size_t)(cage->length + 1) * sizeof **self->completions);
    int whole = completion(self, uses, size, cage->length, cage->total);
    BT_SAT_CLAUSE(&self->sat, whole);
}

static void encode_units(encoder *self) {
    const bt_rules *rules = &self->model->rules;
    for (int unit = 0; unit < rules->house_count; unit++)
        for (int value = 0; value < rules->size; value++)
            bt_sat_exactly_one(&self->sat, self->clause,
                               list_places(self, rules->units[unit].cells, rules->size, value));
    for (int i = 0; i < self->model->sum_count && self->sat.status == BT_OK; i++)
        if (bt_sum_is_cage(&self->model->sums[i]))
            encode_cage(self, &self->model->sums[i], self->uses[i]);
}

/* A literal that is true when the guess is. */
static int literal_of(encoder *self, bt_guess choice) {
    int cage = choice.group - self->model->first_sum_group;
    if (cage < 0) {
        bt_placement guessed = bt_placement_of(self->model, choice.group, choice.option);
        return self->holds[guessed.cell][guessed.value];
    }
    int clause[BT_SUDOKU_MAX_SIZE + 1], count = 0;
    clause[count++] = bt_sat_variable(&self->sat);
    FOR_EACH_BIT(value, self->model->sums[cage].combinations[choice.option])
        clause[count++] = -self->uses[cage][value];
    bt_sat_clause(&self->sat, clause, count);
    return clause[0];
}

/* Each closed guess was searched to the end under the open guesses before it. Forbidding those
 * combinations leaves exactly the solutions that have not been reported. */
static void exclude_searched(encoder *self) {
    int count = 0;
    for (int i = 0; i < self->search->path_length && self->sat.status == BT_OK; i++) {
        bt_guess choice = self->search->path[i];
        self->clause[count] = -literal_of(self, choice);
        if (choice.open)
            count++;
        else
            bt_sat_clause(&self->sat, self->clause, count + 1);
    }
}

/* Reads the solution that was found, and forbids it from now on. */
static void take_solution(encoder *self, uint8_t *solution) {
    for (int cell = 0; cell < self->model->cell_count; cell++) {
        int value = 0;
        while (!bt_sat_holds(&self->sat, self->holds[cell][value]))
            value++;
        solution[cell] = (uint8_t)(value + 1);
        self->clause[cell] = -self->holds[cell][value];
    }
    bt_sat_clause(&self->sat, self->clause, self->model->cell_count);
}

static bt_status enumerate(encoder *self, bt_sudoku_result *result) {
    /* If a blank layout has a solution, it has one with the first row in order. Looking for that
     * spares refuting an impossible layout once for each naming of the values. */
    for (int cell = 0; self->search->blank && !result->count && cell < self->model->size; cell++)
        bt_sat_assume(&self->sat, self->holds[cell][cell]);
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    do {
        bool satisfiable;
        bt_status status = bt_sat_solve(&self->sat, &satisfiable);
        if (status != BT_OK)
            return status;
        result->complete = !satisfiable;
        if (satisfiable)
            take_solution(self, solution);
    } while (!result->complete && bt_search_report(self->search, solution, result));
    return BT_OK;
}

bt_status bt_search_hand_over(const bt_search *search, bt_budget *budget,
                              bt_sudoku_result *result) {
    result->engine = "cadical";
    bt_status status;
    encoder *self = bt_allocate(budget->memory, sizeof *self, &status);
    if (!self)
        return status;
    self->search = search;
    self->model = &search->model;
    bt_sat_open(&self->sat, budget);
    encode_cells(self);
    encode_units(self);
    exclude_searched(self);
    status = enumerate(self, result);
    bt_sat_close(&self->sat);
    bt_deallocate(budget->memory, self, sizeof *self);
    return status;
}
