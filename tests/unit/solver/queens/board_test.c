#include <string.h>

#include "core/random.h"
#include "support/queens_oracle.h"
#include "support/testing.h"

enum { MAX_N = BT_QUEENS_MAX_BOARD, BOARDS = 300, MAX_KEPT = 3000 };

static int below(bt_random *random, int bound) {
    return (int)bt_random_below(random, (uint32_t)bound);
}

static bt_queens_board blocked_board(int n, int percent, bt_random *random) {
    bt_queens_board board = {.n = n};
    for (int cell = 0; cell < n * n; cell++)
        board.blocked[cell / n] |= (uint64_t)(below(random, 100) < percent) << cell % n;
    return board;
}

/* Of every kind, with and without solutions; the larger are the more blocked, to stay quick. */
static bt_queens_board random_board(uint64_t seed) {
    bt_random random = {seed};
    bool has_regions = seed % 3 == 0;
    int n = 1 + below(&random, has_regions ? 9 : 17);
    bt_queens_board board = blocked_board(n, n > 9 ? 3 * n + 12 : below(&random, 30), &random);
    board.has_regions = has_regions;
    for (int cell = 0; has_regions && cell < n * n; cell++)
        board.region[cell / n][cell % n] = (uint8_t)((cell / n + below(&random, 3)) % n);
    for (int queens = below(&random, 4) - 1; queens > 0; queens--) {
        int row = below(&random, n);
        board.placed[row] |= UINT64_C(1) << below(&random, n);
        board.blocked[row] &= ~board.placed[row];
    }
    return board;
}

/* The first solutions that a walk has seen, and the heaviest of all. */
typedef struct {
    int n;
    size_t count;
    uint8_t kept[MAX_KEPT][MAX_N];
    const int32_t *weights;
    int64_t heaviest;
} record;

static record expected, actual;

static int64_t weigh(int n, const int32_t *weights, const int *columns) {
    int64_t weight = 0;
    for (int row = 0; row < n; row++)
        weight += weights[row * n + columns[row]];
    return weight;
}

static record *fresh(record *seen, int n, const int32_t *weights) {
    seen->n = n;
    seen->count = 0;
    seen->weights = weights;
    seen->heaviest = INT64_MIN;
    return seen;
}

static bool keep(void *context, const int *columns) {
    record *seen = context;
    for (int row = 0; row < MAX_N && seen->count < MAX_KEPT; row++)
        seen->kept[seen->count][row] = row < seen->n ? (uint8_t)columns[row] : 0;
    if (seen->weights && weigh(seen->n, seen->weights, columns) > seen->heaviest)
        seen->heaviest = weigh(seen->n, seen->weights, columns);
    seen->count += seen->count < MAX_KEPT;
    return true;
}

static uint64_t count_shard(const bt_queens_board *board, bt_shard shard, bt_budget budget) {
    bt_queens_tally tally;
    assert_int_equal(bt_queens_count_completions(board, shard, &budget, &tally), BT_OK);
    return tally.count;
}

TEST(counts_and_completions_agree_with_the_oracle) {
    int solvable = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        bt_queens_board board = random_board(seed);
        uint64_t count = oracle_walk_queens(&board, NULL, NULL);
        solvable += count > 0;
        int first[MAX_N] = {0};
        FOR_EACH_ISA(isa) {
            assert_int_equal(count_shard(&board, BT_WHOLE, (bt_budget){.isa = isa}), count);
            int columns[MAX_N] = {0};
            bool found;
            assert_int_equal(
                bt_queens_complete(&board, &seed, &(bt_budget){.isa = isa}, columns, &found),
                BT_OK);
            assert_int_equal(found, count > 0);
            assert_true(!found || oracle_solves_board(&board, columns));
            if (isa == BT_ISA_PORTABLE)
                memcpy(first, columns, sizeof first);
            assert_memory_equal(columns, first, sizeof first);
        }
    }
    assert_in_range(solvable, BOARDS / 4, BOARDS * 9 / 10);
}

TEST(shards_and_threads_add_up) {
    for (uint64_t seed = 0; seed < 24; seed++) {
        bt_queens_board board = random_board(seed);
        uint32_t shards = 2 + (uint32_t)seed % 3;
        uint64_t sum = 0;
        for (uint32_t index = 0; index < shards; index++)
            sum += count_shard(&board, (bt_shard){index, shards}, (bt_budget){0});
        assert_int_equal(sum, oracle_walk_queens(&board, NULL, NULL));
    }
    bt_host host = threaded_host(3);
    assert_int_equal(count_shard(&(bt_queens_board){.n = 12}, BT_WHOLE, (bt_budget){.host = &host}),
                     14200);
}

TEST(the_largest_boards_are_completed) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        bt_random random = {seed};
        bt_queens_board board = blocked_board(MAX_N - (int)seed % 2, (int)seed * 6, &random);
        board.has_regions = seed % 4 == 0;
        for (int row = 0; row < MAX_N; row++)
            memset(board.region[row], row, MAX_N);
        int columns[MAX_N];
        bool found;
        FOR_EACH_ISA(isa) {
            bt_queens_complete(&board, NULL, &(bt_budget){.isa = isa}, columns, &found);
            assert_true(found && oracle_solves_board(&board, columns));
        }
    }
}

TEST(lists_are_in_order_and_start_after_any_columns) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        bt_queens_board board = random_board(seed);
        oracle_walk_queens(&board, keep, fresh(&expected, board.n, NULL));
        bt_queens_list(&board, NULL, &(bt_budget){0}, keep, fresh(&actual, board.n, NULL));
        assert_int_equal(actual.count, expected.count);
        assert_memory_equal(actual.kept, expected.kept, expected.count * MAX_N);
        if (!expected.count || expected.count == MAX_KEPT)
            continue;

        bt_random random = {seed};
        uint8_t cursor[MAX_N];
        memcpy(cursor, expected.kept[below(&random, (int)expected.count)], MAX_N);
        if (seed % 2)
            cursor[below(&random, board.n)] = (uint8_t)below(&random, board.n);
        int after[MAX_N];
        for (int row = 0; row < board.n; row++)
            after[row] = cursor[row];
        size_t skipped = 0;
        while (skipped < expected.count && memcmp(expected.kept[skipped], cursor, MAX_N) <= 0)
            skipped++;
        bt_queens_list(&board, after, &(bt_budget){0}, keep, fresh(&actual, board.n, NULL));
        assert_int_equal(actual.count, expected.count - skipped);
        assert_memory_equal(actual.kept, expected.kept[skipped], actual.count * MAX_N);
    }
}

static void check_best(const bt_queens_board *board, uint64_t seed) {
    static const int spreads[] = {0, 1, 3, 100, BT_QUEENS_MAX_WEIGHT};
    bt_random random = {seed};
    int spread = spreads[seed % LENGTH(spreads)];
    int32_t weights[MAX_N * MAX_N];
    for (int cell = 0; cell < board->n * board->n; cell++)
        weights[cell] = below(&random, (seed % 2 ? 2 : 1) * spread + 1) - spread;
    oracle_walk_queens(board, keep, fresh(&expected, board->n, weights));
    bt_queens_optimum best;
    assert_int_equal(bt_queens_best(board, weights, &(bt_budget){0}, &best), BT_OK);
    assert_int_equal(best.found, expected.count > 0);
    if (!best.found)
        return;
    assert_true(oracle_solves_board(board, best.columns));
    assert_int_equal(best.score, expected.heaviest);
    assert_int_equal(best.score, weigh(board->n, weights, best.columns));
}

TEST(the_best_is_that_of_brute_force) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        bt_queens_board board = random_board(seed);
        check_best(&board, seed);
    }
    for (uint64_t seed = 0; seed < 20; seed++)
        check_best(&(bt_queens_board){.n = seed < 5 ? 11 : 9}, seed);
}

TEST(a_stopped_search_gives_no_wrong_answer) {
    bt_queens_board board = {.n = 7, .blocked = {1, 2}};
    int32_t weights[49];
    for (int cell = 0; cell < 49; cell++)
        weights[cell] = cell * cell % 11 - 5;
    uint64_t count = oracle_walk_queens(&board, keep, fresh(&expected, 7, weights));
    bool stopped = true;
    for (uint64_t limit = 1; stopped; limit += 28) {
        bt_budget budgets[4];
        for (size_t index = 0; index < LENGTH(budgets); index++)
            budgets[index] = (bt_budget){.work_limit = limit};
        int columns[MAX_N];
        bool found;
        bt_status status = bt_queens_complete(&board, NULL, &budgets[0], columns, &found);
        assert_true(found ? oracle_solves_board(&board, columns) : status == BT_STOPPED);

        bt_queens_tally tally;
        status = bt_queens_count_completions(&board, BT_WHOLE, &budgets[1], &tally);
        assert_in_range(tally.count, status == BT_OK ? count : 0, count);

        status = bt_queens_list(&board, NULL, &budgets[2], keep, fresh(&actual, 7, NULL));
        assert_true(status == BT_STOPPED || actual.count == count);
        assert_memory_equal(actual.kept, expected.kept, actual.count * MAX_N);

        bt_queens_optimum best;
        status = bt_queens_best(&board, weights, &budgets[3], &best);
        assert_true(status == BT_STOPPED || (best.found && best.score == expected.heaviest));
        assert_true(!best.found || oracle_solves_board(&board, best.columns));
        stopped = budgets[1].stopped || budgets[2].stopped || budgets[3].stopped;
    }
}

static bool note_conflict(void *context, const bt_queens_conflict *conflict) {
    char *units = context;
    units[strlen(units)] = conflict->unit[2];
    return true;
}

TEST(conflicts_follow_the_rules_of_the_board) {
    bt_queens_board board = {.n = 4, .placed = {1, 0, 4}};
    for (int row = 0; row < 4; row++)
        memset(board.region[row], row, 4);
    char units[8] = ""; /* The third letter of each unit. */
    bt_queens_conflicts(&board, note_conflict, units);
    assert_string_equal(units, "a");
    board.has_regions = true;
    bt_queens_conflicts(&board, note_conflict, units);
    assert_string_equal(units, "a");
    board.placed[0] |= 4;
    board.placed[3] |= 2;
    bt_queens_conflicts(&board, note_conflict, units);
    assert_string_equal(units, "awgla");
}

TEST(bad_arguments_are_refused) {
    static const bt_queens_board boards[] = {{.n = 0},
                                             {.n = 65},
                                             {.n = 4, .blocked = {16}},
                                             {.n = 4, .blocked = {1}, .placed = {1}},
                                             {.n = 4, .has_regions = true, .region = {{4}}}};
    bt_budget budget = {0};
    bt_queens_tally tally;
    for (size_t index = 0; index < LENGTH(boards); index++)
        assert_int_equal(bt_queens_count_completions(&boards[index], BT_WHOLE, &budget, &tally),
                         BT_INVALID);
    bt_queens_board board = {.n = 1};
    assert_int_equal(bt_queens_list(&board, (int[]){1}, &budget, keep, &actual), BT_INVALID);
    assert_int_equal(
        bt_queens_best(&board, (int32_t[]){INT32_MIN}, &budget, &(bt_queens_optimum){0}),
        BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_and_completions_agree_with_the_oracle),
        cmocka_unit_test(shards_and_threads_add_up),
        cmocka_unit_test(the_largest_boards_are_completed),
        cmocka_unit_test(lists_are_in_order_and_start_after_any_columns),
        cmocka_unit_test(the_best_is_that_of_brute_force),
        cmocka_unit_test(a_stopped_search_gives_no_wrong_answer),
        cmocka_unit_test(conflicts_follow_the_rules_of_the_board),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
