#include "support/testing.h"

#include "backtrack/parallel.h"
#include "core/memory.h"

TEST(a_work_limit_stops_at_its_tick_and_stays_stopped) {
    bt_budget budget = {.work_limit = 100};
    for (int tick = 1; tick < 100; tick++)
        assert_true(bt_budget_spend(&budget, 1));
    assert_false(bt_budget_spend(&budget, 1));
    assert_false(bt_budget_spend(&budget, 0));
}

TEST(a_deadline_or_a_cancellation_stops_the_first_step) {
    atomic_bool cancel = true;
    assert_false(bt_budget_spend(&(bt_budget){.deadline_ns = bt_now_ns()}, 1));
    assert_false(bt_budget_spend(&(bt_budget){.cancel = &cancel}, 1));
    assert_true(bt_budget_spend(&(bt_budget){0}, 1000000000));
}

TEST(a_memory_account_grants_up_to_its_limit) {
    bt_memory memory = {.limit = 100};
    assert_true(bt_memory_reserve(&memory, 60));
    assert_false(bt_memory_reserve(&memory, 41));
    assert_false(bt_memory_reserve(&memory, SIZE_MAX));
    bt_memory_release(&memory, 60);
    assert_true(bt_memory_reserve(&memory, 100));
}

TEST(a_parent_account_must_agree) {
    bt_memory parent = {.limit = 100, .used = 50};
    bt_memory child = {.limit = 100, .parent = &parent};
    assert_false(bt_memory_reserve(&child, 51));
    assert_int_equal(child.used, 0);
    assert_false(child.exceeded);
    assert_true(bt_memory_reserve(&child, 50));
    assert_int_equal(parent.used, 100);
    assert_false(bt_memory_reserve(&child, 51));
    assert_true(child.exceeded);
}

TEST(a_block_is_on_the_account_for_as_long_as_it_lives) {
    bt_memory memory = {.limit = 100};
    bt_status status;
    char *block = bt_allocate(&memory, 60, &status);
    assert_int_equal(status, BT_OK);
    block[59] = 'x';
    assert_null(bt_reallocate(&memory, block, 60, 101, &status));
    assert_int_equal(status, BT_OVER_BUDGET);
    assert_int_equal(memory.used, 60);
    block = bt_reallocate(&memory, block, 60, 100, &status);
    assert_int_equal(block[59], 'x');
    bt_deallocate(&memory, NULL, 50);
    assert_int_equal(memory.used, 100);
    bt_deallocate(&memory, block, 100);
    assert_int_equal(memory.used, 0);
}

static bt_status add_index(void *context, size_t index, int worker, bt_budget *budget) {
    ((uint64_t *)context)[worker] += index;
    budget->stats.nodes++;
    return index == 5000 ? BT_NO_MEMORY : BT_OK;
}

TEST(a_parallel_loop_takes_each_turn_once_and_reports_a_failure) {
    bt_host host = threaded_host(3);
    bt_budget budget = {.host = &host};
    uint64_t sums[3] = {0};
    assert_int_equal(bt_parallel_for(&budget, 1000, add_index, sums), BT_OK);
    assert_int_equal(sums[0] + sums[1] + sums[2], 999 * 1000 / 2);
    assert_int_equal(budget.stats.nodes, 1000);
    assert_int_equal(bt_parallel_for(&budget, SIZE_MAX / 2, add_index, sums), BT_NO_MEMORY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_work_limit_stops_at_its_tick_and_stays_stopped),
        cmocka_unit_test(a_deadline_or_a_cancellation_stops_the_first_step),
        cmocka_unit_test(a_memory_account_grants_up_to_its_limit),
        cmocka_unit_test(a_parent_account_must_agree),
        cmocka_unit_test(a_block_is_on_the_account_for_as_long_as_it_lives),
        cmocka_unit_test(a_parallel_loop_takes_each_turn_once_and_reports_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
