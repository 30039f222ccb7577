/* Sudoku and queens by plain backtracking: slow, simple, and able to report every step. */
#ifndef BACKTRACK_TEXTBOOK_H
#define BACKTRACK_TEXTBOOK_H

#include "backtrack/queens.h"
#include "backtrack/sudoku.h"
#include "backtrack/trace.h"

#define BT_BACKTRACKING_ENGINE "backtracking"

/* bt_sudoku_solve by plain backtracking: takes the first empty cell in reading order and tries
 * values upward, so it finds solutions in lexicographic order. Givens that break a rule leave
 * nothing to search. */
bt_status bt_sudoku_backtrack(const bt_sudoku *puzzle, const bt_sudoku_query *query,
                              bt_textbook *textbook, bt_budget *budget, bt_sudoku_result *result);

typedef struct bt_queens_query {
    uint64_t limit;          /* Stop at this many solutions: 1 for the first, UINT64_MAX for all. */
    const int *after;        /* As in bt_queens_list; may be NULL. */
    const int32_t *weights;  /* As in bt_queens_best; may be NULL. */
    bt_queens_visitor visit; /* Sees each solution; may be NULL. */
    void *context;
} bt_queens_query;

typedef struct bt_queens_result {
    uint64_t count;
    bool complete;          /* The search was exhausted, so `count` is exact. */
    bt_queens_optimum best; /* The first solution or, with weights, the first of the heaviest. */
} bt_queens_result;

/* Places queens row by row, trying columns from left to right, so it finds solutions in
 * lexicographic order. Queens of the board that clash leave nothing to search. After BT_STOPPED the
 * result holds what was seen. */
bt_status bt_queens_backtrack(const bt_queens_board *board, const bt_queens_query *query,
                              bt_textbook *textbook, bt_budget *budget, bt_queens_result *result);

#endif
