#include "support/testing.h"

#include <semaphore.h>
#include <unistd.h>

#include "backtrack/parallel.h"
#include "runtime/pool.h"

typedef struct {
    pool_job job;
    sem_t done;
    bt_task task;
    size_t turns;
    bt_budget budget;
    bt_status status;
} loop_job;

static void run_loop(pool_job *job) {
    loop_job *loop = (loop_job *)job;
    loop->budget = (bt_budget){.host = &job->host, .cancel = &job->cancel};
    loop->status = bt_parallel_for(&loop->budget, loop->turns, loop->task, NULL);
}

static void post_done(pool_job *job) {
    sem_post(&((loop_job *)job)->done);
}

static void submit(pool *workers, loop_job *loop, bt_task task, size_t turns) {
    *loop = (loop_job){.job = {.run = run_loop, .done = post_done}, .task = task, .turns = turns};
    sem_init(&loop->done, 0, 0);
    assert_true(pool_submit(workers, &loop->job));
}

static bt_status count_node(void *context, size_t index, int worker, bt_budget *budget) {
    (void)context, (void)index, (void)worker;
    budget->stats.nodes++;
    return bt_budget_poll(budget) ? BT_OK : BT_STOPPED;
}

static bt_status nest(void *context, size_t index, int worker, bt_budget *budget) {
    (void)index, (void)worker;
    return bt_parallel_for(budget, 1000, count_node, context);
}

TEST(nested_loops_of_many_jobs_take_every_turn_once) {
    pool *workers = pool_create((pool_limits){.threads = 3, .queue = 20, .long_jobs = 20});
    loop_job loops[20];
    for (size_t index = 0; index < LENGTH(loops); index++)
        submit(workers, &loops[index], nest, 30);
    for (size_t index = 0; index < LENGTH(loops); index++) {
        sem_wait(&loops[index].done);
        assert_int_equal(loops[index].status, BT_OK);
        assert_int_equal(loops[index].budget.stats.nodes, 30000);
    }
    assert_int_equal(pool_measure(workers).running, 0);
    pool_destroy(workers);
}

TEST(endless_jobs_let_another_through_and_one_too_many_is_shed) {
    pool *workers = pool_create((pool_limits){.threads = 2, .queue = 9, .long_jobs = 5});
    loop_job endless[5], other;
    for (size_t index = 0; index < LENGTH(endless); index++)
        submit(workers, &endless[index], count_node, SIZE_MAX / 2);
    while (pool_measure(workers).long_jobs < 5)
        usleep(1000);

    submit(workers, &other, count_node, 100);
    sem_wait(&other.done);
    assert_int_equal(other.status, BT_OK);
    submit(workers, &other, count_node, SIZE_MAX / 2);
    sem_wait(&other.done);
    assert_true(other.status == BT_STOPPED && other.job.shed);

    for (size_t index = 0; index < LENGTH(endless); index++) {
        endless[index].job.cancel = true;
        sem_wait(&endless[index].done);
        assert_true(endless[index].status == BT_STOPPED && !endless[index].job.shed);
    }
    pool_destroy(workers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nested_loops_of_many_jobs_take_every_turn_once),
        cmocka_unit_test(endless_jobs_let_another_through_and_one_too_many_is_shed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
