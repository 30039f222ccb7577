/* The worker pool: runs jobs, lends them threads, and shares the cores fairly between them.
 *
 * A thread works only while it holds a place in one of two lanes, each as wide as the pool:
 *
 *   queue --> quick lane --(after 30 ms of work)--> slow lane
 *             first come, first served              turns of 5 ms, the least served job first
 *
 * Engines poll their budget every few dozen microseconds, and that is where a thread changes lane
 * or gives up its place. So every engine is sliced without knowing it, and long jobs, however
 * many, never stand in the way of a short one.
 */
#ifndef RUNTIME_POOL_H
#define RUNTIME_POOL_H

#include <sys/queue.h>

#include "backtrack/budget.h"

typedef struct pool pool;

typedef struct pool_limits {
    int threads;
    int queue;     /* Jobs that wait to start. */
    int long_jobs; /* Jobs in the slow lane. One more is shed. */
    int niceness;  /* Added to the workers', so that event loops come first. */
} pool_limits;

typedef struct pool_job pool_job;
struct pool_job {
    bt_host host; /* For the job's budget. The caller may set `progress`. */
    void (*run)(pool_job *job);
    void (*done)(pool_job *job); /* Called last; the pool does not touch the job afterwards. */
    atomic_bool cancel;          /* For the job's budget. */
    atomic_bool shed;            /* The pool cancelled the job for want of room. */

    /* The pool's own. */
    TAILQ_ENTRY(pool_job) in_queue;
    bool queued, hurried, is_long;
    uint64_t queued_ns, served_ns;
};

typedef struct pool_load {
    int queued, running, long_jobs;
} pool_load;

/* How many threads such a pool may have at once. */
int pool_most_threads(pool_limits limits);

/* NULL if no thread can be started. */
pool *pool_create(pool_limits limits);

/* Queues a job that is zeroed but for its hooks. Returns false if the queue is full. */
bool pool_submit(pool *owner, pool_job *job);

/* Moves a job that has not started to the head of the queue. For one that is cancelled or past
 * its deadline, and so has only to say that. */
void pool_hurry(pool *owner, pool_job *job);

pool_load pool_measure(pool *owner);

/* Every job must be done. */
void pool_destroy(pool *owner);

#endif
