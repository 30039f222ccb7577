#include "support/testing.h"

#include "support/sudoku_oracle.h"

TEST(agrees_with_the_oracle) {
    bt_random random = {1};
    for (int turn = 0; turn < 600; turn++) {
        bt_sudoku puzzle;
        uint8_t planted[BT_SUDOKU_MAX_CELLS];
        int size = 4 + turn % 6;
        oracle_random_puzzle(&puzzle, planted, size, turn / 6 % 16, (uint32_t)size * 4, &random);
        assert_true(oracle_accepts(&puzzle, planted));
        bt_sudoku_result result;
        bt_sudoku_query query = {.limit = 50};
        assert_int_equal(bt_sudoku_solve(&puzzle, &query, &(bt_budget){0}, &result), BT_OK);
        assert_int_equal(result.count, oracle_count(&puzzle, 50, NULL));
        assert_true(oracle_accepts(&puzzle, result.solution));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
