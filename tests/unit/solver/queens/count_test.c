#include "queens/join/join.h"
#include "support/testing.h"

/* OEIS A000170 and A002562, from n = 1. */
static const uint64_t totals[] = {1,   0,   0,    2,     10,    4,      40,     92,
                                  352, 724, 2680, 14200, 73712, 365596, 2279184};
static const uint64_t families[] = {1,  0,  0,   1,    2,    1,     6,     12,
                                    46, 92, 341, 1787, 9233, 45752, 285053};

static uint64_t count_shard(int n, bt_shard shard, bt_budget budget) {
    bt_queens_tally tally;
    assert_int_equal(bt_queens_count(n, shard, &budget, &tally), BT_OK);
    assert_true(tally.done == 1);
    return tally.count;
}

TEST(counts_are_the_published_ones) {
    for (int n = 1; n <= (int)LENGTH(totals); n++) {
        FOR_EACH_ISA(isa) {
            assert_int_equal(count_shard(n, BT_WHOLE, (bt_budget){.isa = isa}), totals[n - 1]);
        }
        uint64_t distinct;
        assert_int_equal(bt_queens_distinct(n, totals[n - 1], &(bt_budget){0}, &distinct), BT_OK);
        assert_int_equal(distinct, families[n - 1]);
    }
}

/* Small batches and long keys take small boards down the paths of the largest. */
TEST(the_join_counts_the_same_at_all_sizes_of_its_lists) {
    static const join_sizes sizes[] = {{512, 0, 4}, {512, 6, 8}, {1024, 10, 2}, {1 << 14, 14, 8}};
    for (size_t index = 0; index < LENGTH(sizes); index++)
        for (int n = 4 + sizes[index].key_bits / 2; n <= (index == 0 ? 14 : 12); n++)
            FOR_EACH_ISA(isa) {
                bt_queens_tally tally;
                assert_int_equal(bt_queens_count_by_join(n, BT_WHOLE, sizes[index],
                                                         &(bt_budget){.isa = isa}, &tally),
                                 BT_OK);
                assert_int_equal(tally.count, totals[n - 1]);
            }
}

TEST(shards_add_up) {
    static const uint32_t ways[] = {2, 3, 7, 64, 300};
    for (int n = 1; n <= 13; n++)
        for (size_t way = 0; way < LENGTH(ways); way++) {
            uint64_t sum = 0;
            for (uint32_t index = 0; index < ways[way]; index++)
                sum += count_shard(n, (bt_shard){index, ways[way]}, (bt_budget){0});
            assert_int_equal(sum, totals[n - 1]);
        }
}

TEST(shards_are_even) {
    for (int n = 14; n <= 15; n++)
        for (uint32_t index = 0; index < 4; index++)
            assert_in_range(count_shard(n, (bt_shard){index, 4}, (bt_budget){0}),
                            totals[n - 1] / 4 * 9 / 10, totals[n - 1] / 4 * 11 / 10);
}

TEST(a_shard_is_the_same_on_any_machine) {
    bt_host host = threaded_host(3);
    for (int n = 18; n <= 21; n++) {
        bt_shard shard = {n < 20 ? 77 : 9001, n < 20 ? 4000 : 200000};
        uint64_t expected = count_shard(n, shard, (bt_budget){0});
        FOR_EACH_ISA(isa) {
            assert_int_equal(count_shard(n, shard, (bt_budget){.isa = isa, .host = &host}),
                             expected);
        }
    }
    assert_int_equal(count_shard(14, BT_WHOLE, (bt_budget){.host = &host}), totals[13]);
}

TEST(a_stopped_count_is_a_lower_bound_and_holds_no_memory) {
    for (int n = 11; n <= 13; n++) {
        bt_status status = BT_STOPPED;
        for (uint64_t limit = 1; status == BT_STOPPED; limit += 1 + limit / 10) {
            bt_memory memory = {.limit = SIZE_MAX};
            bt_budget budget = {.work_limit = limit, .memory = &memory};
            bt_queens_tally tally;
            status = bt_queens_count(n, BT_WHOLE, &budget, &tally);
            assert_int_equal(memory.used, 0);
            assert_in_range(tally.count, status == BT_OK ? totals[n - 1] : 0, totals[n - 1]);
        }
        assert_int_equal(status, BT_OK);
    }
}

TEST(the_largest_boards_start_and_stop) {
    for (int n = 22; n <= BT_QUEENS_MAX_COUNT; n++) {
        bt_queens_tally tally;
        assert_int_equal(bt_queens_count(n, BT_WHOLE, &(bt_budget){.work_limit = 6000000}, &tally),
                         BT_STOPPED);
        assert_true(tally.done < 1e-3);
    }
}

TEST(memory_that_is_refused_is_reported) {
    bt_status status = BT_OVER_BUDGET;
    for (size_t limit = 64; status == BT_OVER_BUDGET; limit *= 2) {
        bt_memory memory = {.limit = limit};
        bt_queens_tally tally;
        status = bt_queens_count(12, BT_WHOLE, &(bt_budget){.memory = &memory}, &tally);
        assert_int_equal(memory.used, 0);
        assert_true(status == BT_OVER_BUDGET || (limit > 64 && tally.count == totals[11]));
    }
}

TEST(bad_arguments_are_refused) {
    bt_queens_tally tally;
    assert_int_equal(bt_queens_count(0, BT_WHOLE, &(bt_budget){0}, &tally), BT_INVALID);
    assert_int_equal(bt_queens_count(33, BT_WHOLE, &(bt_budget){0}, &tally), BT_INVALID);
    assert_int_equal(bt_queens_count(8, (bt_shard){2, 2}, &(bt_budget){0}, &tally), BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_the_published_ones),
        cmocka_unit_test(the_join_counts_the_same_at_all_sizes_of_its_lists),
        cmocka_unit_test(shards_add_up),
        cmocka_unit_test(shards_are_even),
        cmocka_unit_test(a_shard_is_the_same_on_any_machine),
        cmocka_unit_test(a_stopped_count_is_a_lower_bound_and_holds_no_memory),
        cmocka_unit_test(the_largest_boards_start_and_stop),
        cmocka_unit_test(memory_that_is_refused_is_reported),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
