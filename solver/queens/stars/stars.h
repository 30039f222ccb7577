/* What the functions of queens.h do for a valid board with several stars. */
#ifndef BT_QUEENS_STARS_STARS_H
#define BT_QUEENS_STARS_STARS_H

#include "backtrack/queens.h"

static inline bool has_several_stars(const bt_queens_board *board) {
    return board->stars > 1 && bt_queens_board_is_valid(board);
}

bt_status bt_stars_complete(const bt_queens_board *board, const uint64_t *seed, bt_budget *budget,
                            int *columns, bool *found);
bt_status bt_stars_count(const bt_queens_board *board, bt_shard shard, bt_budget *budget,
                         bt_queens_tally *tally);
bt_status bt_stars_list(const bt_queens_board *board, const int *after, bt_budget *budget,
                        bt_queens_visitor visit, void *context);

#endif
