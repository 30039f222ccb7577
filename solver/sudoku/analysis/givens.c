/* Givens to add to a puzzle with several solutions, and clues to take from one with a single one.
 *
 * A given can go if no solution of the other clues differs in its cell. Barring its value makes
 * that one search for any solution, which is much cheaper than a proof of uniqueness. */
#include <string.h>

#include "core/memory.h"
#include "sudoku/analysis/inquiry.h"

/* Takes out, in reading order, each of the `optional` givens that the rest can do without. */
static bt_status drop_spare_givens(bt_inquiry *inquiry, uint8_t *givens, const bool *optional,
                                   const uint32_t *possible) {
    const uint8_t *solution = inquiry->found->solution;
    for (int cell = 0; cell < inquiry->cell_count; cell++) {
        if (!optional[cell])
            continue;
        givens[cell] = 0;
        bt_question question = bt_can_differ(givens, cell, solution, inquiry->puzzle->size);
        question.possible = possible;
        bt_sudoku_result result;
        bt_status status = bt_prober_ask(&inquiry->prober, &question, inquiry->budget, &result);
        if (status != BT_OK || result.count)
            givens[cell] = solution[cell];
        if (status != BT_OK)
            return status;
    }
    return BT_OK;
}

/* ---- Several solutions ---- */

/* Fills in the solution, the cells with the most candidates first. `needed` gets those that did
 * not follow from the ones before. */
static bt_status pin_solution(bt_inquiry *inquiry, uint8_t *givens, bool *needed) {
    const bt_sudoku_analysis *found = inquiry->found;
    int size = inquiry->puzzle->size;
    for (int choices = size; choices > 1; choices--)
        for (int cell = 0; cell < inquiry->cell_count; cell++) {
            if (givens[cell] || __builtin_popcount(found->candidates[cell]) != choices)
                continue;
            bt_question question = bt_can_differ(givens, cell, found->solution, size);
            question.possible = found->candidates;
            bt_sudoku_result result;
            bt_status status = bt_prober_ask(&inquiry->prober, &question, inquiry->budget, &result);
            if (status != BT_OK)
                return status;
            needed[cell] = result.count;
            givens[cell] = found->solution[cell];
        }
    return BT_OK;
}

bt_status bt_suggest_givens(bt_inquiry *inquiry) {
    bt_sudoku_analysis *found = inquiry->found;
    uint8_t forced[BT_SUDOKU_MAX_CELLS] = {0}, givens[BT_SUDOKU_MAX_CELLS];
    bool needed[BT_SUDOKU_MAX_CELLS] = {0};
    for (int cell = 0; cell < inquiry->cell_count; cell++) {
        uint32_t values = found->candidates[cell];
        givens[cell] = forced[cell] = values & (values - 1) ? 0 : found->solution[cell];
    }
    bt_status status = pin_solution(inquiry, givens, needed);
    if (status != BT_OK)
        return status;
    for (int cell = 0; cell < inquiry->cell_count; cell++)
        givens[cell] = needed[cell] ? found->solution[cell] : forced[cell];
    status = drop_spare_givens(inquiry, givens, needed, found->candidates);
    for (int cell = 0; cell < inquiry->cell_count; cell++)
        found->suggested_givens[cell] = needed[cell] ? givens[cell] : 0;
    found->begun |= BT_FOUND_SUGGESTED_GIVENS;
    return bt_inquiry_finish(inquiry, BT_FOUND_SUGGESTED_GIVENS, status);
}

/* ---- One solution ---- */

static bt_status try_without_given(void *context, int cell, bt_prober *prober, bt_budget *budget) {
    const bt_inquiry *inquiry = context;
    const bt_sudoku *puzzle = inquiry->puzzle;
    if (!puzzle->cells[cell])
        return BT_OK;
    uint8_t givens[BT_SUDOKU_MAX_CELLS];
    memcpy(givens, puzzle->cells, (size_t)inquiry->cell_count);
    givens[cell] = 0;
    bt_question question = bt_can_differ(givens, cell, inquiry->found->solution, puzzle->size);
    bt_sudoku_result result;
    bt_status status = bt_prober_ask(prober, &question, budget, &result);
    inquiry->found->redundant_givens[cell] = status == BT_OK && !result.count;
    return status;
}

/* The loss of a dot can tighten another rule, so the one solution may not be the same one. */
static bt_status try_without_rule(void *context, int index, bt_prober *prober, bt_budget *budget) {
    (void)prober;
    const bt_inquiry *inquiry = context;
    bt_sudoku puzzle = *inquiry->puzzle;
    size_t bytes = (size_t)puzzle.rule_count * sizeof(bt_rule);
    bt_status status;
    bt_rule *rules = bt_allocate(budget->memory, bytes, &status);
    if (!rules)
        return status;
    memcpy(rules, puzzle.rules, bytes);
    rules[index] = rules[--puzzle.rule_count];
    puzzle.rules = rules;
    bt_sudoku_result result;
    status = bt_sudoku_solve(&puzzle, &(bt_sudoku_query){.limit = 2}, budget, &result);
    inquiry->found->redundant_rules[index] =
        status == BT_OK && result.count == 1 &&
        memcmp(result.solution, inquiry->found->solution, (size_t)inquiry->cell_count) == 0;
    bt_deallocate(budget->memory, rules, bytes);
    return status;
}

static bt_status find_each(bt_inquiry *inquiry, unsigned part, int count, bt_turn *turn) {
    inquiry->found->begun |= part;
    return bt_inquiry_finish(inquiry, part, bt_inquiry_each(inquiry, count, turn, inquiry));
}

bt_status bt_find_redundancy(bt_inquiry *inquiry) {
    bt_sudoku_analysis *found = inquiry->found;
    bt_status status =
        find_each(inquiry, BT_FOUND_REDUNDANT_GIVENS, inquiry->cell_count, try_without_given);
    if (status == BT_OK)
        status = find_each(inquiry, BT_FOUND_REDUNDANT_RULES, inquiry->puzzle->rule_count,
                           try_without_rule);
    if (status != BT_OK)
        return status;
    memcpy(found->minimal_puzzle, inquiry->puzzle->cells, (size_t)inquiry->cell_count);
    found->begun |= BT_FOUND_MINIMAL_PUZZLE;
    return bt_inquiry_finish(
        inquiry, BT_FOUND_MINIMAL_PUZZLE,
        drop_spare_givens(inquiry, found->minimal_puzzle, found->redundant_givens, NULL));
}
