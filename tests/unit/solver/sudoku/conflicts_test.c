#include "support/testing.h"

#include <stdio.h>
#include <string.h>

#include "backtrack/sudoku_conflicts.h"
#include "support/sudoku_oracle.h"

static void note(void *context, const bt_sudoku_conflict *conflict) {
    char *end = strchr(context, '\0');
    end += conflict->value ? sprintf(end, "%s %d:", conflict->unit, conflict->value)
                           : sprintf(end, "%d/%d:", conflict->total, conflict->sum);
    for (int index = 0; index < conflict->cell_count; index++)
        end += sprintf(end, " %d", conflict->cells[index]);
    sprintf(end, "; ");
}

TEST(every_unit_reports_all_its_clashing_cells) {
    bt_sudoku puzzle = {.size = 4,
                        .box_height = 2,
                        .box_width = 2,
                        .diagonal = true,
                        .cells = {1, 1, 0, 1, 0, 0, 2, 0, 3, 0, 0, 0, 2, 0, 4, 1},
                        .cage_count = 3,
                        .cage_of = {0, 0, -1, -1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, 2, 2},
                        .cage_sums = {3, 3, 5}};
    char notes[200] = "";
    assert_int_equal(bt_sudoku_conflicts(&puzzle, puzzle.cells, note, notes), 8);
    assert_string_equal(notes, "row 1: 0 1 3; column 1: 3 15; box 1: 0 1; diagonal 1: 0 15; "
                               "diagonal 2: 6 12; cage 1: 0 1; 2/3: 0 1; 3/3: 8; ");
}

TEST(a_full_grid_has_conflicts_just_when_the_checker_refuses_it) {
    bt_random random = {1};
    int refused = 0;
    for (int round = 0; round < 600; round++) {
        bt_sudoku puzzle;
        uint8_t cells[BT_SUDOKU_MAX_CELLS];
        int size = round % 3 ? 4 : 6;
        oracle_random_puzzle(&puzzle, cells, size, round % WITH_CANDIDATES, 0, &random);
        /* Exchanging two rows keeps rows and columns, and so tests the other units. */
        uint8_t *row = cells + size * (int)bt_random_below(&random, (uint32_t)size), first[6];
        memcpy(first, cells, (size_t)size);
        memmove(cells, row, (size_t)size);
        memcpy(row, first, (size_t)size);
        bool accepted = oracle_accepts(&puzzle, cells);
        assert_int_equal(bt_sudoku_conflicts(&puzzle, cells, NULL, NULL) == 0, accepted);
        refused += !accepted;
    }
    assert_in_range(refused, 100, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_unit_reports_all_its_clashing_cells),
        cmocka_unit_test(a_full_grid_has_conflicts_just_when_the_checker_refuses_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
