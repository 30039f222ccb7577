/* Completing boards from a list of queens, and saying why that cannot be done. */
#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "support/queens_oracle.h"
#include "support/testing.h"

#ifdef BT_SANITIZED
enum { ROUNDS = 150 };
#else
enum { ROUNDS = 1500 };
#endif

static bt_queens_square queens[BT_QUEENS_MAX_EXTEND], blamed[BT_QUEENS_MAX_EXTEND];
static int columns[BT_QUEENS_MAX_EXTEND];

static bool attacks(bt_queens_square one, bt_queens_square other) {
    int down = abs(one.row - other.row), across = abs(one.column - other.column);
    return !down || !across || down == across;
}

static bool is_free(const bt_queens_start *start, bt_queens_square square) {
    for (int i = 0; i < start->count; i++)
        if (attacks(start->queens[i], square))
            return false;
    return true;
}

/* Up to `count` queens on random free squares. */
static bt_queens_start scatter(bt_random *random, int n, int count) {
    bt_queens_start start = {n, 0, queens};
    for (int tries = 100 * n; start.count < count && tries; tries--) {
        bt_queens_square square = {(int)bt_random_below(random, (uint32_t)n),
                                   (int)bt_random_below(random, (uint32_t)n)};
        if (is_free(&start, square))
            queens[start.count++] = square;
    }
    return start;
}

static bool extends(const bt_queens_start *start, bt_budget *budget) {
    bool found;
    assert_int_equal(bt_queens_extend(start, NULL, budget, columns, &found), BT_OK);
    for (int i = 0; found && i < start->count; i++)
        assert_int_equal(columns[start->queens[i].row], start->queens[i].column);
    assert_true(!found || oracle_is_placement(start->n, columns));
    return found;
}

/* By brute force on small boards, and by the engine for bt_queens_board on the others. */
static bool is_solvable(const bt_queens_start *start) {
    bt_queens_board board = {.n = start->n};
    for (int i = 0; i < start->count; i++)
        board.placed[start->queens[i].row] |= UINT64_C(1) << start->queens[i].column;
    if (start->n <= 8)
        return oracle_walk_queens(&board, NULL, NULL);
    bool found;
    assert_int_equal(bt_queens_complete(&board, NULL, &(bt_budget){0}, columns, &found), BT_OK);
    return found;
}

static void expect_true_reason(const bt_queens_start *start) {
    bt_queens_reason reason;
    assert_int_equal(bt_queens_explain_start(start, &(bt_budget){0}, &reason, blamed), BT_OK);
    if (!reason.house_kind) {
        assert_true(reason.queen_count || start->n <= 3);
        assert_false(is_solvable(&(bt_queens_start){start->n, reason.queen_count, blamed}));
        return;
    }
    bool is_row = strcmp(reason.house_kind, "row") == 0;
    for (int i = 0; i < start->count; i++)
        assert_int_not_equal(is_row ? queens[i].row : queens[i].column, reason.house);
    for (int place = 0; place < start->n; place++)
        assert_false(is_free(start, (bt_queens_square){is_row ? reason.house : place,
                                                       is_row ? place : reason.house}));
}

TEST(verdicts_near_the_threshold_agree_with_another_engine) {
    bt_random random = {5};
    int solvable = 0, searched = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int n = 1 + round % BT_QUEENS_MAX_BOARD;
        bt_queens_start start = scatter(&random, n, n - 4 - n / 4 + round % 3);
        bt_budget budget = {0};
        bool found = extends(&start, &budget);
        assert_int_equal(found, is_solvable(&start));
        solvable += found;
        searched += budget.stats.backtracks > 0;
        if (!found && round % 16 == 0)
            expect_true_reason(&start);
    }
    assert_in_range(solvable, ROUNDS / 5, ROUNDS - ROUNDS / 5);
    assert_true(searched > ROUNDS / 10);
}

TEST(large_boards_are_completed_from_any_share_of_a_solution) {
    static const int sizes[] = {65, 128, 1000, BT_QUEENS_MAX_EXTEND};
    static const uint32_t kept_per_mille[] = {0, 500, 900, 990, 1000};
    bt_random random = {2};
    for (size_t i = 0; i < LENGTH(sizes) * LENGTH(kept_per_mille); i++) {
        bt_queens_start start = {sizes[i % LENGTH(sizes)], 0, queens};
        bt_queens_place(start.n, &random.state, &(bt_budget){0}, columns, &(bool){false});
        for (int row = 0; row < start.n; row++)
            if (bt_random_below(&random, 1000) < kept_per_mille[i / LENGTH(sizes)])
                queens[start.count++] = (bt_queens_square){row, columns[row]};
        assert_true(extends(&start, &(bt_budget){0}));
    }
}

TEST(a_large_block_in_the_centre_leaves_too_few_diagonals) {
    enum { N = 1000, BLOCK = 490 };
    bt_queens_place(BLOCK, &(uint64_t){1}, &(bt_budget){0}, columns, &(bool){false});
    for (int row = 0; row < BLOCK; row++)
        queens[row] = (bt_queens_square){row + (N - BLOCK) / 2, columns[row] + (N - BLOCK) / 2};
    assert_false(
        extends(&(bt_queens_start){N, BLOCK, queens}, &(bt_budget){.work_limit = 100000000}));
}

TEST(a_search_that_is_stopped_gives_no_verdict) {
    bt_random random = {8};
    for (int round = 0; round < 12; round++) {
        bt_queens_start start = scatter(&random, 100, 77);
        bool expected = extends(&start, &(bt_budget){0}), found;
        bt_status status = BT_STOPPED;
        for (uint64_t limit = 1; status == BT_STOPPED; limit += 500 + limit / 4) {
            bt_memory memory = {.limit = SIZE_MAX};
            status =
                bt_queens_extend(&start, NULL, &(bt_budget){.work_limit = limit, .memory = &memory},
                                 columns, &found);
            assert_int_equal(memory.used, 0);
        }
        assert_int_equal(status, BT_OK);
        assert_int_equal(found, expected);
    }
}

TEST(queens_in_conflict_or_off_the_board) {
    static const bt_queens_square rivals[] = {{5, 70}, {80, 9}, {10, 4}, {95, 99}};
    for (size_t i = 0; i < LENGTH(rivals); i++)
        assert_false(extends(&(bt_queens_start){100, 2, (bt_queens_square[]){{5, 9}, rivals[i]}},
                             &(bt_budget){0}));
    assert_int_equal(bt_queens_extend(&(bt_queens_start){99, 4, rivals}, NULL, &(bt_budget){0},
                                      columns, &(bool){false}),
                     BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_near_the_threshold_agree_with_another_engine),
        cmocka_unit_test(large_boards_are_completed_from_any_share_of_a_solution),
        cmocka_unit_test(a_large_block_in_the_centre_leaves_too_few_diagonals),
        cmocka_unit_test(a_search_that_is_stopped_gives_no_verdict),
        cmocka_unit_test(queens_in_conflict_or_off_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
