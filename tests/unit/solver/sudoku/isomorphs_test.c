#include "support/testing.h"

#include <string.h>

#include "backtrack/sudoku_conflicts.h"
#include "backtrack/sudoku_isomorphs.h"
#include "support/sudoku_oracle.h"

TEST(an_isomorph_of_a_solution_solves_the_isomorph) {
    bt_random random = {1};
    for (int size = BT_SUDOKU_MIN_SIZE; size <= BT_SUDOKU_MAX_SIZE; size++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS], givens[BT_SUDOKU_MAX_CELLS],
            full[BT_SUDOKU_MAX_CELLS];
        oracle_random_puzzle(&puzzle, solution, size, 0, 40, &random);
        bt_shuffler shuffler = bt_shuffler_for(&puzzle, 2);
        for (int round = 0; round < 10 && bt_sudoku_has_isomorphs(&puzzle); round++) {
            bt_isomorphism map;
            bt_shuffler_next(&shuffler, &map);
            bt_isomorphism_apply(&map, puzzle.cells, givens);
            bt_isomorphism_apply(&map, solution, full);
            assert_int_equal(bt_sudoku_conflicts(&puzzle, full, NULL, NULL), 0);
            int lost = 0;
            for (int cell = 0; cell < size * size; cell++) {
                assert_true(full[cell] && (!givens[cell] || givens[cell] == full[cell]));
                lost += !givens[cell] - !puzzle.cells[cell];
            }
            assert_int_equal(lost, 0);
        }
    }
}

TEST(one_given_lands_evenly_on_every_cell_and_value) {
    enum { EACH = 100 };
    static int counts[81][10];
    bt_sudoku puzzle;
    bt_sudoku_init(&puzzle, 9);
    puzzle.cells[1] = 1;
    bt_shuffler shuffler = bt_shuffler_for(&puzzle, 1);
    for (int round = 0; round < 729 * EACH; round++) {
        bt_isomorphism map;
        uint8_t image[81];
        bt_shuffler_next(&shuffler, &map);
        bt_isomorphism_apply(&map, puzzle.cells, image);
        for (int cell = 0; cell < 81; cell++)
            counts[cell][image[cell]]++;
    }
    for (int cell = 0; cell < 81; cell++)
        for (int value = 1; value <= 9; value++)
            assert_in_range(counts[cell][value], EACH / 2, EACH * 3 / 2);
}

typedef struct {
    bt_sudoku grid;
    int count;
    uint8_t forms[64][36];
} census;

static void count_form(void *context, const uint8_t *solution) {
    census *found = context;
    size_t cells = (size_t)(found->grid.size * found->grid.size);
    uint8_t *form = found->forms[found->count];
    memcpy(found->grid.cells, solution, cells);
    assert_int_equal(bt_sudoku_small_canonical(&found->grid, &(bt_budget){0}, form), BT_OK);
    assert_true(memcmp(form, solution, cells) <= 0);
    int index = 0;
    while (memcmp(found->forms[index], form, cells) != 0)
        index++;
    found->count += index == found->count;
    assert_true(found->count < 64);
}

/* The published counts: 2 for 4×4, and 49 for 6×6. Every 6×6 grid has an isomorph that starts with
 * this box, and has the first column and the first row in order below and beside it. */
TEST(full_grids_fall_into_the_known_numbers_of_classes) {
    for (int size = 4; size <= 6; size += 2) {
        static census found;
        found.count = 0;
        bt_sudoku_init(&found.grid, size);
        bt_sudoku start = found.grid;
        if (size == 6) {
            start.has_candidates = true;
            for (int cell = 0; cell < 36; cell++)
                start.candidates[cell] = 0x3f;
            memcpy(start.cells, (uint8_t[]){1, 2, 3, 4, 5, 6, 4, 5, 6}, 9);
            start.cells[12] = 2;
            start.candidates[24] = 0x14; /* 3 or 5, the least of the last band. */
        }
        bt_sudoku_query query = {.limit = UINT64_MAX, .visit = count_form, .context = &found};
        bt_sudoku_result result;
        assert_int_equal(bt_sudoku_solve(&start, &query, &(bt_budget){0}, &result), BT_OK);
        assert_int_equal(found.count, size == 4 ? 2 : 49);
    }
}

TEST(a_small_form_does_not_depend_on_the_lie_of_the_boxes) {
    bt_random random = {2};
    for (int round = 0; round < 20; round++) {
        bt_sudoku wide, high;
        uint8_t solution[BT_SUDOKU_MAX_CELLS], forms[2][36];
        oracle_random_puzzle(&wide, solution, 6, 0, 40, &random);
        high = wide;
        high.box_height = wide.box_width;
        high.box_width = wide.box_height;
        for (int cell = 0; cell < 36; cell++)
            high.cells[cell] = wide.cells[cell % 6 * 6 + cell / 6];
        assert_int_equal(bt_sudoku_small_canonical(&wide, &(bt_budget){0}, forms[0]), BT_OK);
        assert_int_equal(bt_sudoku_small_canonical(&high, &(bt_budget){0}, forms[1]), BT_OK);
        assert_memory_equal(forms[0], forms[1], 36);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_isomorph_of_a_solution_solves_the_isomorph),
        cmocka_unit_test(one_given_lands_evenly_on_every_cell_and_value),
        cmocka_unit_test(full_grids_fall_into_the_known_numbers_of_classes),
        cmocka_unit_test(a_small_form_does_not_depend_on_the_lie_of_the_boxes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
