/* Parallel loops on the threads of a budget's host. */
#ifndef BACKTRACK_PARALLEL_H
#define BACKTRACK_PARALLEL_H

#include "backtrack/budget.h"

/* One turn of a loop. `worker` is below bt_parallel_width, and no two turns of one loop run at
 * once with the same value, so it can index scratch space. `budget` is that worker's own. */
typedef bt_status (*bt_task)(void *context, size_t index, int worker, bt_budget *budget);

/* The most workers that a loop under this budget can have; at least 1. */
int bt_parallel_width(const bt_budget *budget);

/* Runs `task` for each index below `count`, starting them in order, and adds the workers'
 * statistics to `budget`. After a turn that fails no other starts, and its status is returned.
 * Loops may nest. There may be fewer workers than the width, even one. */
bt_status bt_parallel_for(bt_budget *budget, size_t count, bt_task task, void *context);

/* bt_parallel_for if the work is `large` enough to wake threads for, and else a plain loop. */
bt_status bt_parallel_if(bool large, bt_budget *budget, size_t count, bt_task task, void *context);

#endif
