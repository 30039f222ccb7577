/* The search row by row, which needs no set-up and so is the fastest on a small plain board. */
#ifndef BT_QUEENS_ROWS_H
#define BT_QUEENS_ROWS_H

#include "backtrack/queens.h"

/* A solution has four sides, and a counter looks only at those whose "leading" side ranks at least
 * as high as the other three. This is how many solutions such a one stands for: the eight of its
 * family, shared in whole numbers among the sides that tie for the lead. */
static inline unsigned symmetry_weight(bool opposite_ties, bool neighbour_ties) {
    return 8U >> opposite_ties >> neighbour_ties;
}

/* Both take n up to BT_QUEENS_PLACE_BY_ROWS. */
bt_status bt_queens_first_by_rows(int n, bt_budget *budget, int *columns, bool *found);
bt_status bt_queens_count_by_rows(int n, bt_shard shard, bt_budget *budget, bt_queens_tally *tally);

#endif
