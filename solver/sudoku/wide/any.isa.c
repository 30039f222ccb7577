/* The rounds for grids of any size. */
#define UNROLLED
#include "sudoku/wide/rounds.h"

bt_status BT_KERNEL(bt_team_search_any)(bt_team *team, uint64_t ticks, int enough,
                                        bt_budget *budget) {
    return play_rounds(team, ticks, enough, budget, team->plan->model->size);
}
