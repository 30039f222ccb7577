#include "backtrack/budget.h"

#include <time.h>

enum { TICKS_BETWEEN_POLLS = 50000 };

uint64_t bt_now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

bool bt_budget_expired(const bt_budget *budget) {
    return (budget->cancel && atomic_load_explicit(budget->cancel, memory_order_relaxed)) ||
           (budget->deadline_ns && bt_now_ns() >= budget->deadline_ns);
}

bool bt_budget_poll(bt_budget *budget) {
    if (!budget->stopped && budget->host && budget->host->checkpoint)
        budget->host->checkpoint(budget->host, budget);
    if (budget->stopped || (budget->work_limit && budget->work >= budget->work_limit) ||
        bt_budget_expired(budget)) {
        budget->stopped = true;
        budget->next_poll = 0;
        return false;
    }
    budget->next_poll = budget->work + TICKS_BETWEEN_POLLS;
    if (budget->work_limit && budget->next_poll > budget->work_limit)
        budget->next_poll = budget->work_limit;
    return true;
}

void bt_budget_progress(const bt_budget *budget, double done) {
    if (budget->host && budget->host->progress)
        budget->host->progress(budget->host, done);
}
