#include "sudoku/general/search.h"

#include <stdlib.h>

#include "core/memory.h"

bt_search *bt_search_open(void) {
    bt_search *search = malloc(sizeof *search);
    if (search) {
        search->states = NULL;
        search->state_words = 0;
    }
    return search;
}

void bt_search_close(bt_search *search, bt_budget *budget) {
    bt_deallocate(budget->memory, search->states, search->state_words * sizeof *search->states);
    free(search);
}

bt_status bt_search_grow(bt_search *search, size_t words, bt_budget *budget) {
    if (words <= search->state_words)
        return BT_OK;
    words *= 3;
    bt_status status;
    uint32_t *states =
        bt_reallocate(budget->memory, search->states, search->state_words * sizeof *states,
                      words * sizeof *states, &status);
    if (!states)
        return status;
    search->states = states;
    search->state_words = words;
    return BT_OK;
}

/* Learning pays soonest on large grids, and hardly ever on a 9×9 killer. */
static uint64_t patience_for(const bt_sudoku *puzzle) {
    if (puzzle->cage_count)
        return puzzle->size <= 9 ? 1000000 : 50000;
    return puzzle->size <= 16 && !puzzle->has_regions ? 50000 : 4000;
}

void bt_search_pose(bt_search *search, const bt_sudoku *puzzle, const bt_sudoku_query *query) {
    uint32_t all = bt_all_values(puzzle->size);
    uint32_t everywhere = all;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        uint32_t given = 1U << puzzle->cells[cell] >> 1;
        search->candidates[cell] =
            (given ? given : all) & (puzzle->has_candidates ? puzzle->candidates[cell] : all);
        everywhere &= search->candidates[cell];
    }
    search->blank = everywhere == all && !puzzle->cage_count;
    search->query = *query;
    search->patience = patience_for(puzzle);
    search->shuffle = NULL;
}

bool bt_search_report(const bt_search *search, const uint8_t *solution, bt_sudoku_result *result) {
    if (!result->count++)
        memcpy(result->solution, solution, (size_t)search->model.cell_count);
    if (search->query.visit)
        search->query.visit(search->query.context, solution);
    return result->count < search->query.limit;
}

bt_status bt_search_solve(bt_search *search, bt_budget *budget, bt_sudoku_result *result) {
    bt_status status = BT_KERNEL_FOR(budget->isa, bt_explore)(search, budget, result);
    return search->gave_up ? bt_search_hand_over(search, budget, result) : status;
}
