#include "support/testing.h"

#include <string.h>

#include "backtrack/sudoku_canonical.h"
#include "support/sudoku_oracle.h"

enum { LINE_ORDERS = 6 * 6 * 6 * 6 };

/* Where each of the nine lines comes from, under each order that keeps the bands. */
static uint8_t line_orders[LINE_ORDERS][9];

static int list_line_orders(void **state) {
    (void)state;
    static const uint8_t three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                        {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int order = 0; order < LINE_ORDERS; order++)
        for (int line = 0; line < 9; line++) {
            int within = order / (int[]){6, 36, 216}[line / 3] % 6;
            line_orders[order][line] =
                (uint8_t)(3 * three[order % 6][line / 3] + three[within][line % 3]);
        }
    return 0;
}

static int source_of(int cell, int transposed, int rows, int columns) {
    int row = line_orders[rows][cell / 9], column = line_orders[columns][cell % 9];
    return transposed ? column * 9 + row : row * 9 + column;
}

/* Tries all 3,359,232 arrangements. */
static void least_by_brute_force(const uint8_t *cells, uint8_t *least) {
    memset(least, 10, 81);
    for (int way = 0; way < 2 * LINE_ORDERS; way++)
        for (int columns = 0; columns < LINE_ORDERS; columns++) {
            uint8_t labels[10] = {0}, count = 0;
            bool is_less = false;
            for (int cell = 0; cell < 81; cell++) {
                int digit = cells[source_of(cell, way % 2, way / 2, columns)];
                if (digit && !labels[digit])
                    labels[digit] = ++count;
                if (!is_less && labels[digit] > least[cell])
                    break;
                is_less |= labels[digit] < least[cell];
                least[cell] = labels[digit];
            }
        }
}

/* A random grid or the most symmetric one, with each cell kept by the chance `percent`. */
static void make_grid(uint8_t *cells, uint32_t percent, bool symmetric, bt_random *random) {
    bt_sudoku puzzle;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    oracle_random_puzzle(&puzzle, solution, 9, 0, percent, random);
    for (int cell = 0; cell < 81; cell++)
        cells[cell] = symmetric && puzzle.cells[cell]
                          ? (uint8_t)(1 + (cell / 9 * 3 + cell / 27 + cell) % 9)
                          : puzzle.cells[cell];
}

TEST(the_form_is_the_least_of_all_isomorphs) {
    bt_random random = {1};
    const uint32_t percents[] = {6, 12, 20, 30, 50, 90, 100};
    for (size_t round = 0; round < LENGTH(percents) + 1; round++) {
        uint8_t cells[81], canonical[81], least[81];
        make_grid(cells, round ? percents[round - 1] : 100, !round, &random);
        least_by_brute_force(cells, least);
        assert_int_equal(bt_sudoku_canonical(cells, &(bt_budget){0}, canonical), BT_OK);
        assert_memory_equal(canonical, least, 81);
    }
}

TEST(isomorphs_share_their_form_at_every_density) {
    bt_random random = {2};
    for (uint32_t round = 0; round < 3000; round++) {
        uint8_t cells[81], isomorph[81], first[81], second[81];
        make_grid(cells, round % 110, round % 7 == 0, &random);
        if (round % 5 == 0)
            memset(cells, 0, 9 * bt_random_below(&random, 9));
        int rows = (int)bt_random_below(&random, LINE_ORDERS);
        int columns = (int)bt_random_below(&random, LINE_ORDERS);
        for (int cell = 0; cell < 81; cell++) {
            int digit = cells[source_of(cell, round % 2, rows, columns)];
            isomorph[cell] = digit ? 1 + line_orders[round % LINE_ORDERS][digit - 1] : 0;
        }
        assert_int_equal(bt_sudoku_canonical(cells, &(bt_budget){0}, first), BT_OK);
        assert_int_equal(bt_sudoku_canonical(isomorph, &(bt_budget){0}, second), BT_OK);
        assert_memory_equal(first, second, 81);
    }
}

TEST(clashes_and_values_above_nine_are_refused) {
    uint8_t canonical[81];
    const uint8_t grids[][81] = {
        {[0] = 1, [8] = 1}, {[0] = 1, [72] = 1}, {[0] = 1, [10] = 1}, {10}};
    for (size_t index = 0; index < LENGTH(grids); index++)
        assert_int_equal(bt_sudoku_canonical(grids[index], &(bt_budget){0}, canonical), BT_INVALID);
}

TEST(a_stop_at_any_poll_gives_no_wrong_form) {
    bt_random random = {3};
    for (uint32_t percent = 25; percent <= 100; percent += 75) {
        uint8_t cells[81], expected[81], canonical[81];
        make_grid(cells, percent, false, &random);
        bt_budget whole = {0};
        assert_int_equal(bt_sudoku_canonical(cells, &whole, expected), BT_OK);
        for (uint64_t limit = 1; limit <= whole.work; limit += 80)
            assert_int_equal(
                bt_sudoku_canonical(cells, &(bt_budget){.work_limit = limit}, canonical),
                BT_STOPPED);
        assert_int_equal(
            bt_sudoku_canonical(cells, &(bt_budget){.work_limit = whole.work + 1}, canonical),
            BT_OK);
        assert_memory_equal(canonical, expected, 81);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_form_is_the_least_of_all_isomorphs),
        cmocka_unit_test(isomorphs_share_their_form_at_every_density),
        cmocka_unit_test(clashes_and_values_above_nine_are_refused),
        cmocka_unit_test(a_stop_at_any_poll_gives_no_wrong_form),
    };
    return cmocka_run_group_tests(tests, list_line_orders, NULL);
}
