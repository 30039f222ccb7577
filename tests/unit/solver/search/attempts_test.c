/* The generators' driver, on "puzzles" that are random numbers and fit if a divisor divides them.
 */
#include <stdlib.h>

#include "search/attempts.h"
#include "support/testing.h"

enum { SEED = 5, PATIENCE = 200 };

typedef struct tools {
    uint64_t divisor, number;
} tools;

static void *open_tools(const void *divisor) {
    tools *own = malloc(sizeof *own);
    *own = (tools){*(const uint64_t *)divisor, 0};
    return own;
}

static void close_tools(void *own, bt_budget *budget) {
    (void)budget;
    free(own);
}

static bt_status draw(void *context, bt_random random, bt_budget *budget, const void **made) {
    tools *own = context;
    own->number = bt_random_next(&random);
    if (own->number % own->divisor == 0)
        *made = &own->number;
    return bt_budget_spend(budget, 1000) ? BT_OK : BT_STOPPED;
}

typedef struct tally {
    uint64_t divisor, next_attempt;
    size_t count;
} tally;

static bt_status expect_next(const void *context, const void *made) {
    tally *seen = (tally *)context;
    uint64_t number;
    do {
        bt_random random = bt_random_stream(SEED, seen->next_attempt++);
        number = bt_random_next(&random);
    } while (number % seen->divisor);
    assert_int_equal(*(const uint64_t *)made, number);
    seen->count++;
    return BT_OK;
}

static bt_status fill(tally *seen, size_t count, bt_budget *budget, bt_generate_result *result) {
    static const bt_maker maker = {sizeof(uint64_t), sizeof(tools), open_tools,
                                   close_tools,      draw,          NULL};
    bt_order order = {&maker, &seen->divisor, SEED, count, PATIENCE, expect_next, seen};
    return bt_fill_order(&order, budget, result);
}

TEST(any_count_comes_in_order_in_the_same_memory) {
    for (int threads = 1; threads <= 4; threads++)
        for (size_t count = 1; count < 20000; count *= 7) {
            bt_host host = threaded_host(threads);
            bt_memory memory = {.limit = 20000};
            tally seen = {.divisor = 3};
            bt_generate_result result;
            bt_budget budget = {.host = &host, .memory = &memory};
            assert_int_equal(fill(&seen, count, &budget, &result), BT_OK);
            assert_int_equal(seen.count, count);
            assert_int_equal(result.found, count);
            assert_int_equal(memory.used, 0);
        }
}

TEST(an_order_that_nothing_fits_is_given_up) {
    tally seen = {.divisor = UINT64_MAX};
    bt_generate_result result;
    assert_int_equal(fill(&seen, 3, &(bt_budget){0}, &result), BT_OK);
    assert_int_equal(result.found, 0);
    assert_int_equal(result.attempts, PATIENCE);
}

TEST(a_stopped_order_has_delivered_its_first_puzzles) {
    for (int threads = 1; threads <= 4; threads++)
        for (uint64_t limit = 100000; limit < 5000000; limit *= 3) {
            bt_host host = threaded_host(threads);
            tally seen = {.divisor = 2};
            bt_generate_result result;
            bt_budget budget = {.host = &host, .work_limit = limit};
            assert_int_equal(fill(&seen, 999999, &budget, &result), BT_STOPPED);
            assert_int_equal(seen.count, result.found);
            assert_true(threads > 1 || seen.count > 0);
        }
}

TEST(each_option_changes_the_seed_unless_it_is_zero) {
    uint64_t both = bt_seed_with(SEED, (uint64_t[]){1, 2}, 2);
    assert_int_equal(both, bt_seed_with(SEED, (uint64_t[]){1, 2, 0}, 3));
    assert_int_not_equal(both, bt_seed_with(SEED, (uint64_t[]){2, 1}, 2));
    assert_int_not_equal(both, bt_seed_with(SEED, (uint64_t[]){1, 0, 2}, 3));
    assert_int_not_equal(both, bt_seed_with(SEED + 1, (uint64_t[]){1, 2}, 2));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_count_comes_in_order_in_the_same_memory),
        cmocka_unit_test(an_order_that_nothing_fits_is_given_up),
        cmocka_unit_test(a_stopped_order_has_delivered_its_first_puzzles),
        cmocka_unit_test(each_option_changes_the_seed_unless_it_is_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
