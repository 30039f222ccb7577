/* Counting two stars on a small board, row by row. It learns nothing, but a solution costs it a
 * small part of what it costs the formula. */
#ifndef BT_QUEENS_STARS_ROWS_H
#define BT_QUEENS_STARS_ROWS_H

#include "backtrack/queens.h"

static inline bool is_counted_by_rows(const bt_queens_board *board) {
    return board->stars == 2 && board->n <= 11;
}

/* Adds to *count the solutions that have stars on these columns of one row. */
bt_status bt_stars_count_by_rows(const bt_queens_board *board, int row, uint32_t columns,
                                 bt_budget *budget, uint64_t *count);

#endif
