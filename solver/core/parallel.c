#include "backtrack/parallel.h"

#include <pthread.h>

typedef struct {
    bt_task task;
    void *context;
    size_t count;
    bt_budget limits; /* What each worker's budget starts as. */
    atomic_size_t next_index;
    atomic_int next_worker;
    _Atomic bt_status status;
    pthread_mutex_t merge_lock;
    bt_budget *total;
} loop;

int bt_parallel_width(const bt_budget *budget) {
    const bt_host *host = budget->host;
    return host && host->share && host->threads > 1 && !budget->work_limit ? host->threads : 1;
}

static void take_turns(loop *shared, int worker, bt_budget *budget) {
    while (shared->status == BT_OK) {
        size_t index = atomic_fetch_add(&shared->next_index, 1);
        if (index >= shared->count)
            return;
        bt_status status = shared->task(shared->context, index, worker, budget);
        bt_status expected = BT_OK;
        if (status != BT_OK)
            atomic_compare_exchange_strong(&shared->status, &expected, status);
    }
}

static void run_worker(void *context) {
    loop *shared = context;
    bt_budget own = shared->limits;
    take_turns(shared, atomic_fetch_add(&shared->next_worker, 1), &own);

    pthread_mutex_lock(&shared->merge_lock);
    bt_budget *total = shared->total;
    total->stats.nodes += own.stats.nodes;
    total->stats.guesses += own.stats.guesses;
    total->stats.backtracks += own.stats.backtracks;
    total->work += own.work;
    if (own.stopped) {
        total->stopped = true;
        total->next_poll = 0;
    }
    pthread_mutex_unlock(&shared->merge_lock);
}

bt_status bt_parallel_for(bt_budget *budget, size_t count, bt_task task, void *context) {
    loop shared = {.task = task,
                   .context = context,
                   .count = count,
                   .merge_lock = PTHREAD_MUTEX_INITIALIZER,
                   .total = budget};
    int width = bt_parallel_width(budget);
    if (count < (size_t)width)
        width = (int)count;
    if (width <= 1) {
        take_turns(&shared, 0, budget);
        return shared.status;
    }
    shared.limits = *budget;
    shared.limits.stats = (bt_stats){0};
    shared.limits.work = shared.limits.next_poll = 0;
    budget->host->share(budget->host, run_worker, &shared, width);
    return shared.status;
}

bt_status bt_parallel_if(bool large, bt_budget *budget, size_t count, bt_task task, void *context) {
    if (large)
        return bt_parallel_for(budget, count, task, context);
    bt_status status = BT_OK;
    for (size_t index = 0; index < count && status == BT_OK; index++)
        status = task(context, index, 0, budget);
    return status;
}
