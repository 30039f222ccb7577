#include "backtrack/sudoku.h"

#include <string.h>

#include "sudoku/rules.h"

typedef struct search {
    bt_rules rules;
    const bt_sudoku *puzzle;
    const bt_sudoku_query *query;
    bt_budget *budget;
    bt_sudoku_result *result;
    uint8_t cells[BT_SUDOKU_MAX_CELLS];
    uint32_t used[BT_MAX_UNITS];
    int rest[BT_MAX_UNITS];
} search;

static uint32_t options_of(const search *s, int cell) {
    uint32_t options = s->puzzle->has_candidates ? s->puzzle->candidates[cell]
                                                 : (1U << s->rules.size) - 1;
    if (s->puzzle->cells[cell])
        options &= 1U << (s->puzzle->cells[cell] - 1);
    for (int i = 0; i < s->rules.unit_count_of[cell]; i++) {
        int unit = s->rules.units_of[cell][i], rest = s->rest[unit];
        options &= ~s->used[unit] & (rest > 25 ? ~0U : (1U << rest) - 1);
        if (__builtin_popcount(s->used[unit]) == s->rules.units[unit].length - 1)
            options &= rest > 25 ? 0 : (1U << rest) >> 1;
    }
    return options;
}

static void toggle(search *s, int cell, int value, int sign) {
    s->cells[cell] = (uint8_t)(sign > 0 ? value : 0);
    for (int i = 0; i < s->rules.unit_count_of[cell]; i++) {
        s->used[s->rules.units_of[cell][i]] ^= 1U << (value - 1);
        s->rest[s->rules.units_of[cell][i]] -= sign * value;
    }
}

static bool explore(search *s) {
    s->budget->stats.nodes++;
    if (!bt_budget_spend(s->budget, 500))
        return false;
    int best = -1, fewest = 99;
    for (int cell = 0; cell < s->rules.cell_count && fewest > 1; cell++)
        if (!s->cells[cell] && __builtin_popcount(options_of(s, cell)) < fewest)
            fewest = __builtin_popcount(options_of(s, best = cell));
    if (best < 0) {
        if (!s->result->count++)
            memcpy(s->result->solution, s->cells, sizeof s->cells);
        if (s->query->visit)
            s->query->visit(s->query->context, s->cells);
        return s->result->count < s->query->limit;
    }
    s->budget->stats.guesses += fewest > 1;
    s->budget->stats.backtracks += fewest == 0;
    for (uint32_t options = options_of(s, best); options; options &= options - 1) {
        toggle(s, best, __builtin_ctz(options) + 1, 1);
        if (!explore(s))
            return false;
        toggle(s, best, __builtin_ctz(options) + 1, -1);
    }
    return true;
}

bt_status bt_sudoku_solve(const bt_sudoku *puzzle, const bt_sudoku_query *query, bt_budget *budget,
                          bt_sudoku_result *result) {
    result->count = 0;
    result->complete = false;
    result->engine = "general";
    if (!query->limit || !bt_sudoku_is_well_formed(puzzle))
        return BT_INVALID;
    search s = {.puzzle = puzzle, .query = query, .budget = budget, .result = result};
    bt_rules_init(&s.rules, puzzle);
    for (int unit = 0; unit < s.rules.unit_count; unit++)
        s.rest[unit] = s.rules.units[unit].sum;
    result->complete = explore(&s);
    return budget->stopped ? BT_STOPPED : BT_OK;
}
