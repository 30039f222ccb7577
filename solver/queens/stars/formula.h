/* A board with several stars as a formula. Its first variables are the squares, in reading order.
 */
#ifndef BT_QUEENS_STARS_FORMULA_H
#define BT_QUEENS_STARS_FORMULA_H

#include "backtrack/queens.h"
#include "search/cdcl.h"

static inline bt_literal star_at(int square) {
    return 2 * square;
}

/* The board must be valid. A `seed` that is not NULL makes the search take its own random course.
 * Returns NULL when memory runs out. */
bt_cdcl *bt_stars_formula(const bt_queens_board *board, const uint64_t *seed, bt_budget *budget);

#endif
