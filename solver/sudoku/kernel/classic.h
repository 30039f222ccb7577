/* The kernel for classic 9×9 puzzles. */
#ifndef BT_SUDOKU_KERNEL_CLASSIC_H
#define BT_SUDOKU_KERNEL_CLASSIC_H

#include "backtrack/sudoku.h"
#include "core/dispatch.h"

typedef struct bt_classic_puzzle {
    const uint8_t *cells;          /* 81 values. */
    int barred_cell, barred_value; /* Unless the value is 0, that cell may not take it. */
} bt_classic_puzzle;

typedef bt_status bt_classic_solver(const bt_classic_puzzle *puzzle, const bt_sudoku_query *query,
                                    bt_budget *budget, bt_sudoku_result *result);
BT_KERNEL_DECLARE(bt_classic_solver, bt_classic_solve);

typedef bt_status bt_classic_line_solver(bt_sudoku_line *lines, size_t count, bt_budget *budget);
BT_KERNEL_DECLARE(bt_classic_line_solver, bt_classic_solve_lines);

/* For sanitized builds: whether a full grid obeys the rules and keeps the givens. Both may be
 * values or text. */
bool bt_classic_accepts(const uint8_t *givens, const uint8_t *solution);

/* As bt_sudoku_solve. */
static inline bt_status bt_classic_solve(const bt_classic_puzzle *puzzle,
                                         const bt_sudoku_query *query, bt_budget *budget,
                                         bt_sudoku_result *result) {
    return BT_KERNEL_FOR(budget->isa, bt_classic_solve)(puzzle, query, budget, result);
}

#endif
