/* The rounds for 9×9 grids, with their loops unrolled. */
#define UNROLLED BT_UNROLL
#include "sudoku/wide/rounds.h"

bt_status BT_KERNEL(bt_team_search_nine)(bt_team *team, uint64_t ticks, int enough,
                                         bt_budget *budget) {
    return play_rounds(team, ticks, enough, budget, 9);
}
