#include <string.h>

#include "support/queens_oracle.h"
#include "support/testing.h"

enum { LARGE = 200003 };

static int columns[LARGE];

static bool place(int n, const uint64_t *seed) {
    bool found;
    assert_int_equal(bt_queens_place(n, seed, &(bt_budget){0}, columns, &found), BT_OK);
    assert_true(!found || oracle_is_placement(n, columns));
    return found;
}

TEST(every_size_but_two_and_three_is_solved) {
    for (int n = 1; n <= 300; n++) {
        assert_int_equal(place(n, NULL), n != 2 && n != 3);
        for (uint64_t seed = 0; seed < 5; seed++)
            assert_int_equal(place(n, &seed), n != 2 && n != 3);
    }
    for (int n = LARGE - 5; n <= LARGE; n++)
        assert_true(place(n, NULL));
    assert_true(place(LARGE, &(uint64_t){1}));
}

static bool check_not_earlier(void *context, const int *solution) {
    int row = 0, n = *(int *)context;
    while (row < n - 1 && solution[row] == columns[row])
        row++;
    assert_true(solution[row] >= columns[row]);
    return true;
}

TEST(a_small_board_gets_its_first_solution) {
    for (int n = 4; n <= 10; n++) {
        place(n, NULL);
        oracle_walk_queens(&(bt_queens_board){.n = n}, check_not_earlier, &n);
    }
}

TEST(seeds_repeat_and_reach_every_solution) {
    uint64_t seen[92];
    size_t count = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        uint64_t codes[2] = {0, 0};
        for (int run = 0; run < 2; run++) {
            place(8, &seed);
            for (int row = 0; row < 8; row++)
                codes[run] = codes[run] * 8 + (uint64_t)columns[row];
        }
        assert_int_equal(codes[0], codes[1]);
        size_t index = 0;
        while (index < count && seen[index] != codes[0])
            index++;
        seen[index] = codes[0];
        count += index == count;
    }
    assert_int_equal(count, 92);
}

TEST(a_stopped_search_claims_nothing) {
    const uint64_t *seeds[] = {NULL, &(uint64_t){7}};
    for (int n = 12; n <= 40; n += 28)
        for (size_t index = 0; index < LENGTH(seeds); index++) {
            bt_status status = BT_STOPPED;
            for (uint64_t limit = 1; status == BT_STOPPED; limit += 4) {
                bt_memory memory = {.limit = SIZE_MAX};
                bool found;
                memset(columns, 0, (size_t)n * sizeof *columns);
                status = bt_queens_place(n, seeds[index],
                                         &(bt_budget){.work_limit = limit, .memory = &memory},
                                         columns, &found);
                assert_int_equal(found, status == BT_OK);
                assert_int_equal(memory.used, 0);
            }
            assert_true(oracle_is_placement(n, columns));
        }
}

TEST(bad_sizes_are_refused) {
    bool found;
    assert_int_equal(bt_queens_place(0, NULL, &(bt_budget){0}, columns, &found), BT_INVALID);
    assert_int_equal(
        bt_queens_place(BT_QUEENS_MAX_PLACE + 1, NULL, &(bt_budget){0}, columns, &found),
        BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_but_two_and_three_is_solved),
        cmocka_unit_test(a_small_board_gets_its_first_solution),
        cmocka_unit_test(seeds_repeat_and_reach_every_solution),
        cmocka_unit_test(a_stopped_search_claims_nothing),
        cmocka_unit_test(bad_sizes_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
