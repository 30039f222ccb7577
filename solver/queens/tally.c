#include "queens/tally.h"

#include "backtrack/parallel.h"

typedef struct {
    bt_counting_task task;
    void *context;
    uint64_t tasks, stride;
    _Atomic uint64_t count, finished;
} sum;

static uint64_t common_divisor(uint64_t left, uint64_t right) {
    return right ? common_divisor(right, left % right) : left;
}

/* Steps of the golden ratio spread most evenly; coprime ones reach every task once. */
static uint64_t scattering_stride(uint64_t tasks) {
    uint64_t stride = tasks * 618034 / 1000000;
    while (common_divisor(tasks, stride) > 1)
        stride++;
    return stride;
}

static bt_status take_turn(void *context, size_t turn, int worker, bt_budget *budget) {
    sum *all = context;
    uint64_t count = 0;
    bt_status status =
        all->task(all->context, turn * all->stride % all->tasks, worker, budget, &count);
    all->count += count;
    if (status == BT_OK)
        bt_budget_progress(budget, (double)++all->finished / (double)all->tasks);
    return status;
}

bt_status bt_queens_add_up(size_t tasks, bt_counting_task task, void *context, bt_budget *budget,
                           bt_queens_tally *tally) {
    sum all = {task, context, tasks, scattering_stride(tasks), 0, 0};
    bt_status status = bt_parallel_for(budget, tasks, take_turn, &all);
    tally->count = all.count;
    tally->done = tasks ? (double)all.finished / (double)tasks : 1;
    return status;
}
