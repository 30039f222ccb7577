#include "support/testing.h"

#include "core/random.h"
#include "sudoku/cage.h"

enum { CAPACITY = 1000 };

static int sum_of(uint32_t values) {
    int sum = 0;
    for (int value = 1; values; value++, values >>= 1)
        sum += values & 1 ? value : 0;
    return sum;
}

TEST(lists_exactly_the_combinations) {
    bt_random random = {1};
    for (int turn = 0; turn < 1000; turn++) {
        uint32_t values = bt_random_below(&random, 4096);
        values |= bt_random_below(&random, 4096);
        int length = turn % 7, sum = (int)bt_random_below(&random, 45), expected = 0;
        uint32_t list[CAPACITY + BT_CAGE_PADDING];
        int count = bt_cage_combinations(values, length, sum, list, CAPACITY);
        for (uint32_t set = 0; set < 4096; set++)
            if (!(set & ~values) && __builtin_popcount(set) == length && sum_of(set) == sum)
                assert_int_equal(list[count - ++expected], set);
        assert_int_equal(count, expected);
        if (count)
            assert_int_equal(bt_cage_combinations(values, length, sum, list, count - 1), -1);
    }
}

TEST(narrows_cells_and_finds_required_values) {
    uint32_t list[CAPACITY + BT_CAGE_PADDING];
    int count = bt_cage_combinations(0x1FF, 3, 8, list, CAPACITY); /* 1 2 5 and 1 3 4 */
    uint32_t cells[] = {0x1FF, 0x1FF, 0x1FF}, required = 0;
    assert_true(bt_cage_narrow(cells, 3, list, count, &required));
    assert_int_equal(cells[0], 0x1F);
    assert_int_equal(required, 0x01);
    cells[2] = 0x10;
    assert_true(bt_cage_narrow(cells, 3, list, count, &required));
    assert_int_equal(cells[0], 0x03);
    assert_int_equal(required, 0x13);
    required = 0x04;
    assert_false(bt_cage_narrow(cells, 3, list, count, &required));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_exactly_the_combinations),
        cmocka_unit_test(narrows_cells_and_finds_required_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
