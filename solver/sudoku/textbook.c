/* Sudoku for the textbook backtracker: a slot is an empty cell, and an option is a value. */
#include <string.h>

#include "backtrack/textbook.h"
#include "search/backtracker.h"
#include "sudoku/rules.h"

typedef struct {
    const bt_sudoku *puzzle;
    const bt_sudoku_query *query;
    bt_sudoku_result *result;
    bt_rules rules;
    int empty_count;
    uint16_t empty_cells[BT_SUDOKU_MAX_CELLS]; /* In reading order, so indexed by depth. */
    uint8_t cells[BT_SUDOKU_MAX_CELLS];
    uint32_t allowed[BT_SUDOKU_MAX_CELLS]; /* By cell: the values that fit when it was chosen. */
    uint32_t used[BT_MAX_UNITS];           /* By unit: the values in it. */
} grid;

static uint32_t set_of(int value) {
    return 1U << (value - 1);
}

static uint32_t candidates_of(const grid *state, int cell) {
    return state->puzzle->has_candidates ? state->puzzle->candidates[cell] : UINT32_MAX;
}

/* The values for an empty cell of a cage that leave its other empty cells a sum within reach. */
static uint32_t values_within_sum(const grid *state, const bt_unit *cage) {
    int size = state->rules.size, missing = cage->sum, others = -1;
    for (int member = 0; member < cage->length; member++) {
        missing -= state->cells[cage->cells[member]];
        others += !state->cells[cage->cells[member]];
    }
    int least = others * (others + 1) / 2, most = others * (size + 1) - least;
    uint32_t values = 0;
    for (int value = 1; value <= size; value++)
        if (missing - value >= least && missing - value <= most)
            values |= set_of(value);
    return values;
}

BT_INLINE uint32_t values_that_fit(const grid *state, int cell) {
    const bt_rules *rules = &state->rules;
    uint32_t values = candidates_of(state, cell);
    for (int index = 0; index < rules->unit_count_of[cell]; index++) {
        int unit = rules->units_of[cell][index];
        values &= ~state->used[unit];
        if (unit >= rules->house_count)
            values &= values_within_sum(state, &rules->units[unit]);
    }
    return values;
}

BT_INLINE bool choose(void *puzzle, int depth, bt_choice *choice) {
    grid *state = puzzle;
    if (depth == state->empty_count)
        return false;
    int cell = state->empty_cells[depth];
    state->allowed[cell] = values_that_fit(state, cell);
    *choice = (bt_choice){.slot = cell, .first = 1, .end = state->rules.size + 1};
    return true;
}

BT_INLINE bool allows(const void *puzzle, int cell, int value) {
    const grid *state = puzzle;
    return state->allowed[cell] & set_of(value);
}

/* Writes the value into an empty cell, or takes it out again. */
BT_INLINE void toggle(void *puzzle, int cell, int value) {
    grid *state = puzzle;
    state->cells[cell] ^= (uint8_t)value;
    for (int index = 0; index < state->rules.unit_count_of[cell]; index++)
        state->used[state->rules.units_of[cell][index]] ^= set_of(value);
}

static bool found(void *puzzle, bool is_first) {
    grid *state = puzzle;
    if (is_first)
        memcpy(state->result->solution, state->cells, (size_t)state->rules.cell_count);
    if (state->query->visit)
        state->query->visit(state->query->context, state->cells);
    return true;
}

static bt_move describe(const void *puzzle, int cell, int value) {
    int size = ((const grid *)puzzle)->rules.size;
    return (bt_move){cell / size, cell % size, value};
}

static bt_objection object(const void *puzzle, int cell, int value) {
    const grid *state = puzzle;
    const bt_rules *rules = &state->rules;
    for (int index = 0; index < rules->unit_count_of[cell]; index++) {
        const bt_unit *unit = &rules->units[rules->units_of[cell][index]];
        for (int member = 0; member < unit->length; member++) {
            int other = unit->cells[member];
            if (state->cells[other] == value)
                return (bt_objection){bt_unit_kind_name(unit->kind), true, other / rules->size,
                                      other % rules->size};
        }
    }
    return (bt_objection){.rule =
                              candidates_of(state, cell) & set_of(value) ? "sum" : "candidates"};
}

static const bt_moves moves = {.choose = choose,
                               .allows = allows,
                               .place = toggle,
                               .remove = toggle,
                               .found = found,
                               .describe = describe,
                               .object = object};

BT_DEFINE_BACKTRACKER(fill_cells, moves)

/* False if a given breaks a rule. */
static bool place_givens(grid *state) {
    for (int cell = 0; cell < state->rules.cell_count; cell++) {
        int value = state->puzzle->cells[cell];
        if (!value)
            state->empty_cells[state->empty_count++] = (uint16_t)cell;
        else if (values_that_fit(state, cell) & set_of(value))
            toggle(state, cell, value);
        else
            return false;
    }
    return true;
}

bt_status bt_sudoku_backtrack(const bt_sudoku *puzzle, const bt_sudoku_query *query,
                              bt_textbook *textbook, bt_budget *budget, bt_sudoku_result *result) {
    if (!bt_sudoku_is_well_formed(puzzle) || query->limit == 0)
        return BT_INVALID;
    grid state = {.puzzle = puzzle, .query = query, .result = result};
    bt_rules_init(&state.rules, puzzle);
    bt_backtracking search = {
        .puzzle = &state, .limit = query->limit, .budget = budget, .textbook = textbook};
    result->engine = BT_BACKTRACKING_ENGINE;
    result->complete = !place_givens(&state) || fill_cells(&search, 0);
    result->count = search.count;
    return result->complete || search.has_enough ? BT_OK : BT_STOPPED;
}
