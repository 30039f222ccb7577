/* Boards with several stars, beside brute force. ROUNDS sets the number of random levels. */
#include <stdlib.h>
#include <string.h>

#include "support/stars_oracle.h"
#include "support/testing.h"

#ifdef BT_SANITIZED
enum { USUAL_ROUNDS = 12 };
#else
enum { USUAL_ROUNDS = 60 };
#endif

enum { MOST_KEPT = 1500 };

typedef struct shelf {
    size_t bytes, count;
    int solutions[MOST_KEPT][3 * 13];
} shelf;

static bool keep(void *context, const int *columns) {
    shelf *kept = context;
    if (kept->count < MOST_KEPT)
        memcpy(kept->solutions[kept->count++], columns, kept->bytes);
    return kept->count < MOST_KEPT;
}

static shelf *empty_shelf(shelf *kept, const bt_queens_board *board) {
    memset(kept, 0, sizeof *kept);
    kept->bytes = (size_t)(board->n * board->stars) * sizeof(int);
    return kept;
}

static int below(bt_random *random, int bound) {
    return (int)bt_random_below(random, (uint32_t)bound);
}

/* Blocks and places squares, mostly in line with one solution. The larger the board, the more. */
static void mark_squares(bt_random *random, bt_queens_board *board) {
    int n = board->n, columns[BT_QUEENS_MAX_SOLUTION];
    bool found;
    uint64_t seed = bt_random_next(random);
    assert_int_equal(bt_queens_complete(board, &seed, &(bt_budget){0}, columns, &found), BT_OK);
    uint64_t stars[BT_QUEENS_MAX_LEVEL] = {0};
    for (int star = 0; found && star < n * board->stars; star++)
        stars[star / board->stars] |= UINT64_C(1) << columns[star];
    for (int turns = below(random, 8) + (n - 8) * (n - 8) * 6; turns; turns--) {
        int row = below(random, n);
        uint64_t square = UINT64_C(1) << below(random, n);
        if (!((board->placed[row] | board->blocked[row]) & square))
            (!(stars[row] & square) != !below(random, 60) ? board->blocked : board->placed)[row] |=
                square;
    }
}

static uint64_t count_in_shards(const bt_queens_board *board, uint32_t shards, int threads) {
    bt_host host = threaded_host(threads);
    uint64_t total = 0;
    for (uint32_t shard = 0; shard < shards; shard++) {
        bt_queens_tally tally;
        assert_int_equal(bt_queens_count_completions(board, (bt_shard){shard, shards},
                                                     &(bt_budget){.host = &host}, &tally),
                         BT_OK);
        total += tally.count;
    }
    return total;
}

static uint64_t expect_agreement(const bt_queens_board *board, bt_random *random) {
    static shelf expected, listed;
    uint64_t count = oracle_walk_stars(board, keep, empty_shelf(&expected, board));
    assert_int_equal(count_in_shards(board, 1, 2), count);
    assert_int_equal(count_in_shards(board, 3, 1), count);

    size_t skipped = count ? (size_t)below(random, (int)expected.count + 1) : 0;
    assert_int_equal(bt_queens_list(board, skipped ? expected.solutions[skipped - 1] : NULL,
                                    &(bt_budget){0}, keep, empty_shelf(&listed, board)),
                     BT_OK);
    assert_int_equal(listed.count, count - skipped < MOST_KEPT ? count - skipped : MOST_KEPT);
    assert_memory_equal(listed.solutions, expected.solutions + skipped,
                        (expected.count - skipped) * sizeof *listed.solutions);

    int columns[BT_QUEENS_MAX_SOLUTION];
    bool found, is_listed = count > MOST_KEPT;
    assert_int_equal(bt_queens_complete(board, NULL, &(bt_budget){0}, columns, &found), BT_OK);
    for (size_t i = 0; found && i < expected.count; i++)
        is_listed |= !memcmp(columns, expected.solutions[i], expected.bytes);
    assert_int_equal(found, count > 0);
    assert_int_equal(found, is_listed);
    return count;
}

/* The queens to blame have no solution by themselves. */
static void expect_true_reason(const bt_queens_board *board) {
    bt_queens_reason reason;
    bt_queens_square queens[BT_QUEENS_MAX_LEVEL * BT_QUEENS_MAX_LEVEL];
    assert_int_equal(bt_queens_explain(board, &(bt_budget){0}, &reason, queens), BT_OK);
    bt_queens_board blamed = *board;
    memset(blamed.placed, 0, sizeof blamed.placed);
    for (int i = 0; i < reason.queen_count; i++)
        blamed.placed[queens[i].row] |= UINT64_C(1) << queens[i].column;
    if (!reason.house_kind && board->n <= 10)
        assert_int_equal(oracle_walk_stars(&blamed, NULL, NULL), 0);
}

TEST(random_levels_agree_with_brute_force) {
    static const int kinds[][2] = {{8, 2}, {9, 2}, {10, 2}, {11, 2}, {12, 2}, {12, 3}, {13, 3}};
    const char *wanted = getenv("ROUNDS");
    int rounds = wanted ? atoi(wanted) : USUAL_ROUNDS, solvable = 0;
    bt_random random = {19};
    for (int round = 0; round < rounds; round++) {
        const int *kind = kinds[(size_t)round % LENGTH(kinds)];
        bt_queens_board board;
        random_level(&random, kind[0], kind[1], &board);
        mark_squares(&random, &board);
        if (expect_agreement(&board, &random))
            solvable++;
        else
            expect_true_reason(&board);
    }
    assert_in_range(solvable, rounds / 5, rounds - rounds / 10);
}

static bt_queens_board striped(int n, int stars) {
    bt_queens_board board = {.n = n, .has_regions = true, .stars = stars};
    for (int row = 0; row < n; row++)
        memset(board.region[row], row, (size_t)n);
    return board;
}

TEST(the_smallest_board_for_its_stars_has_two_solutions) {
    for (int stars = 2; stars <= BT_QUEENS_MAX_STARS; stars++) {
        bt_queens_board board = striped(bt_queens_smallest_level(stars), stars);
        assert_int_equal(count_in_shards(&board, 1, 1), 2);
        assert_int_equal(count_in_shards(&board, 2, 1), 2);
        board.n--;
        assert_int_equal(count_in_shards(&board, 1, 1), 0);
    }
}

TEST(a_long_count_is_shared_out) {
    for (int n = 10; n <= 12; n += 2) {
        bt_queens_board board = striped(n, 2);
        for (int row = 0; row < 2 * n - 18; row++)
            board.placed[row] = UINT64_C(5) << (row % 3 * 4 + row / 3);
        uint64_t count = oracle_walk_stars(&board, NULL, NULL);
        assert_true(count > 200);
        assert_int_equal(count_in_shards(&board, 1, 3), count);
    }
}

static bool go_on(void *context, const int *columns) {
    (void)context, (void)columns;
    return true;
}

TEST(stops_cleanly_at_any_point) {
    bt_queens_board board = striped(9, 2);
    board.placed[0] = 1 | 4;
    for (int goal = 0; goal < 2; goal++) {
        bt_status status = BT_STOPPED;
        for (uint64_t limit = 1; status == BT_STOPPED; limit += 300 + limit / 8) {
            bt_memory memory = {.limit = SIZE_MAX};
            bt_budget budget = {.work_limit = limit, .memory = &memory};
            status = goal ? bt_queens_list(&board, NULL, &budget, go_on, NULL)
                          : bt_queens_count_completions(&board, BT_WHOLE, &budget,
                                                        &(bt_queens_tally){0});
            assert_int_equal(memory.used, 0);
            assert_int_equal(status, budget.stopped ? BT_STOPPED : BT_OK);
        }
    }
}

TEST(refuses_stars_where_they_have_no_meaning) {
    bt_queens_board board = striped(BT_QUEENS_MAX_LEVEL + 1, 2);
    assert_false(bt_queens_board_is_valid(&board));
    assert_false(bt_queens_board_is_valid(&(bt_queens_board){.n = 8, .stars = 2}));
    board = striped(8, 2);
    assert_int_equal(
        bt_queens_best(&board, (int32_t[64]){0}, &(bt_budget){0}, &(bt_queens_optimum){0}),
        BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_levels_agree_with_brute_force),
        cmocka_unit_test(the_smallest_board_for_its_stars_has_two_solutions),
        cmocka_unit_test(a_long_count_is_shared_out),
        cmocka_unit_test(stops_cleanly_at_any_point),
        cmocka_unit_test(refuses_stars_where_they_have_no_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
