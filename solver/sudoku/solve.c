#include "backtrack/sudoku.h"

#include "sudoku/general/search.h"
#include "sudoku/kernel/classic.h"

static bt_status solve_general(const bt_sudoku *puzzle, const bt_sudoku_query *query,
                               bt_budget *budget, bt_sudoku_result *result) {
    bt_model *model = bt_model_open();
    bt_search *search = bt_search_open(model);
    bt_status status = model && search ? bt_model_build(model, puzzle, budget) : BT_NO_MEMORY;
    if (status == BT_OK) {
        bt_search_pose(search, puzzle, query);
        status = bt_search_solve(search, budget, result);
    }
    bt_search_close(search, budget);
    bt_model_close(model);
    return status;
}

/* All that a classic puzzle can get wrong. The loop is a whole number of vectors. */
static bool has_only_digits(const uint8_t cells[81]) {
    uint8_t highest = cells[80];
    for (int cell = 0; cell < 80; cell++)
        highest = cells[cell] > highest ? cells[cell] : highest;
    return highest <= 9;
}

bt_status bt_sudoku_solve(const bt_sudoku *puzzle, const bt_sudoku_query *query, bt_budget *budget,
                          bt_sudoku_result *result) {
    if (query->limit && bt_sudoku_is_classic(puzzle) && puzzle->box_width == 3 &&
        has_only_digits(puzzle->cells))
        return bt_classic_solve(&(bt_classic_puzzle){.cells = puzzle->cells}, query, budget,
                                result);
    result->count = 0;
    result->complete = false;
    result->engine = "general";
    if (!query->limit || !bt_sudoku_is_well_formed(puzzle))
        return BT_INVALID;
    return solve_general(puzzle, query, budget, result);
}
