/* What a call may use (time, work, memory, threads), and what it has used.
 *
 * Every engine takes a budget and polls it. `bt_budget budget = {0}` means no limits, on the
 * calling thread alone. A budget belongs to one thread; bt_parallel_for gives each worker its own.
 */
#ifndef BACKTRACK_BUDGET_H
#define BACKTRACK_BUDGET_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "backtrack/isa.h"
#include "backtrack/status.h"

typedef struct bt_budget bt_budget;

typedef struct bt_stats {
    uint64_t nodes;      /* States that the search examined, the root included. */
    uint64_t guesses;    /* States in which it had to choose between alternatives. */
    uint64_t backtracks; /* States that proved to be dead ends. */
} bt_stats;

/* A memory account that any number of threads draw on. */
typedef struct bt_memory {
    size_t limit;
    atomic_size_t used;
    struct bt_memory *parent; /* A wider account that must grant each reservation too, or NULL. */
    atomic_bool exceeded;     /* A reservation was refused by this account's own limit. */
} bt_memory;

/* What the program lends to the library, which starts no thread itself. Any hook may be NULL. */
typedef struct bt_host bt_host;
struct bt_host {
    int threads;
    /* Runs work(context) on the calling thread and on up to width - 1 others, and returns when
     * all of them have. Calls may nest. */
    void (*share)(bt_host *host, void (*work)(void *context), void *context, int width);
    /* Called at each poll of a budget. It may block to let other work have the core, so engines
     * hold no lock while they poll, and workers never wait for one another without polling. */
    void (*checkpoint)(bt_host *host, const bt_budget *budget);
    /* Told the share of the work that is done, from 0 to 1, by any worker. */
    void (*progress)(bt_host *host, double done);
};

struct bt_budget {
    /* Set by the caller; zero or NULL means no limit. */
    uint64_t deadline_ns;      /* On the clock of bt_now_ns. */
    uint64_t work_limit;       /* In ticks. Repeatable, so it keeps the work on one thread. */
    const atomic_bool *cancel; /* Any thread may set it. */
    bt_memory *memory;
    bt_host *host;
    bt_isa isa;

    /* Kept by the engines. */
    bt_stats stats;
    uint64_t work;      /* Ticks spent. A tick is roughly a nanosecond of work. */
    uint64_t next_poll; /* The value of `work` at which the limits are next examined. */
    bool stopped;
};

/* Nanoseconds on a monotonic clock. */
uint64_t bt_now_ns(void);

/* Whether the deadline has passed or the call is cancelled. */
bool bt_budget_expired(const bt_budget *budget);

/* Examines the limits now. Returns false, then and ever after, once one is reached. */
bool bt_budget_poll(bt_budget *budget);

/* Charges `ticks` of work, and returns false when the engine must stop. Cheap enough for every
 * node. A long step that cannot be interrupted is charged before it starts. */
static inline bool bt_budget_spend(bt_budget *budget, uint64_t ticks) {
    budget->work += ticks;
    return budget->work < budget->next_poll || bt_budget_poll(budget);
}

/* Reports the share of the work that is done, from 0 to 1. */
void bt_budget_progress(const bt_budget *budget, double done);

/* Takes `bytes` from an account before a large allocation; false if they do not fit.
 * A NULL account grants everything. */
bool bt_memory_reserve(bt_memory *memory, size_t bytes);
void bt_memory_release(bt_memory *memory, size_t bytes);

#endif
