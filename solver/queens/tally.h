/* A count that is cut into tasks: its shards, its threads and its progress. */
#ifndef BT_QUEENS_TALLY_H
#define BT_QUEENS_TALLY_H

#include "backtrack/queens.h"

/* Adds the solutions of one task to *count. `worker` is as in bt_task. */
typedef bt_status (*bt_counting_task)(void *context, size_t index, int worker, bt_budget *budget,
                                      uint64_t *count);

static inline bool bt_shard_is_valid(bt_shard shard) {
    return shard.index < shard.count && shard.count <= BT_QUEENS_MAX_SHARDS;
}

/* Adds up fewer than 2^32 tasks. They run in a scattered order, so that the share of them that is
 * done is a fair estimate of the share of the time. */
bt_status bt_queens_add_up(size_t tasks, bt_counting_task task, void *context, bt_budget *budget,
                           bt_queens_tally *tally);

#endif
