#include "backtrack/textbook.h"

#include <stdlib.h>
#include <string.h>

#include "core/random.h"
#include "support/testing.h"

enum { MOST = 6, MOST_SOLUTIONS = 100 };

typedef struct {
    int n, count;
    int columns[MOST_SOLUTIONS][MOST];
} listing;

static bool collect(void *context, const int *columns) {
    listing *list = context;
    assert_true(list->count < MOST_SOLUTIONS);
    memcpy(list->columns[list->count++], columns, (size_t)list->n * sizeof *columns);
    return true;
}

static bool attack(const bt_queens_board *board, int row, int column, int other, int its_column) {
    int across = abs(column - its_column), down = abs(row - other);
    if (!board->has_regions)
        return across == 0 || across == down;
    return across == 0 || (across == 1 && down == 1) ||
           board->region[row][column] == board->region[other][its_column];
}

static bool is_solution(const bt_queens_board *board, const int *columns) {
    for (int row = 0; row < board->n; row++) {
        uint64_t square = UINT64_C(1) << columns[row];
        if (board->blocked[row] & square || board->placed[row] & ~square)
            return false;
        for (int other = 0; other < row; other++)
            if (attack(board, row, columns[row], other, columns[other]))
                return false;
    }
    return true;
}

/* Counts through every way to put one queen in each row, from just past `after`. */
static listing list_by_odometer(const bt_queens_board *board, const int *after) {
    listing list = {.n = board->n};
    int columns[MOST] = {0};
    if (after)
        memcpy(columns, after, sizeof columns);
    else
        columns[board->n - 1] = -1;
    for (;;) {
        int row = board->n - 1;
        for (; row >= 0 && ++columns[row] == board->n; row--)
            columns[row] = 0;
        if (row < 0)
            return list;
        if (is_solution(board, columns))
            collect(&list, columns);
    }
}

static void make_random_board(bt_queens_board *board, bt_random *random) {
    uint32_t n = 1 + bt_random_below(random, 2) * 3 + bt_random_below(random, 3);
    *board = (bt_queens_board){.n = (int)n, .has_regions = bt_random_below(random, 2)};
    for (uint32_t row = 0; row < n; row++)
        for (uint32_t column = 0; column < n; column++) {
            uint32_t roll = bt_random_below(random, 60);
            board->placed[row] |= (uint64_t)(roll == 0) << column;
            board->blocked[row] |= (uint64_t)(roll > 55) << column;
            board->region[row][column] = (uint8_t)(column && roll % 4 == 0 ? roll / 4 % n : row);
        }
}

/* A board that is kept up to date from the events alone. */
typedef struct {
    const bt_queens_board *board;
    int columns[MOST];
    uint64_t counts[BT_EVENT_SOLUTION + 1];
    listing solutions;
} replay;

static bool follow(void *context, const bt_event *event) {
    replay *seen = context;
    const bt_move *move = &event->move;
    const bt_objection *objection = &event->objection;
    seen->counts[event->kind]++;
    if (event->kind == BT_EVENT_SOLUTION) {
        collect(&seen->solutions, seen->columns);
    } else if (event->kind != BT_EVENT_REJECT) {
        bool places = event->kind == BT_EVENT_PLACE;
        assert_int_equal(seen->columns[move->row], places ? -1 : move->column);
        seen->columns[move->row] = places ? move->column : -1;
    } else if (objection->has_cell) {
        assert_int_equal(seen->columns[objection->row], objection->column);
        assert_true(
            attack(seen->board, move->row, move->column, objection->row, objection->column));
    } else {
        assert_true(seen->board->blocked[move->row] >> move->column & 1);
    }
    return true;
}

static void check_best(const listing *list, const int32_t *weights, const bt_queens_optimum *best) {
    int first_best = -1, best_score = 0;
    for (int index = 0; index < list->count; index++) {
        int score = 0;
        for (int row = 0; weights && row < list->n; row++)
            score += weights[row * list->n + list->columns[index][row]];
        if (index == 0 || score > best_score) {
            first_best = index;
            best_score = score;
        }
    }
    assert_int_equal(best->found, list->count > 0);
    assert_int_equal(best->score, best_score);
    if (best->found)
        assert_memory_equal(best->columns, list->columns[first_best],
                            (size_t)list->n * sizeof(int));
}

TEST(listing_best_and_the_replayed_trace_agree_with_brute_force) {
    bt_random random = {3};
    int solutions = 0;
    for (int turn = 0; turn < 600; turn++) {
        bt_queens_board board;
        make_random_board(&board, &random);
        int after[MOST] = {0};
        int32_t weights[MOST * MOST];
        for (int square = 0; square < board.n * board.n; square++) {
            after[square % board.n] = (int)bt_random_below(&random, (uint32_t)board.n);
            weights[square] = (int32_t)bt_random_below(&random, 5) - 3;
        }
        listing all = list_by_odometer(&board, NULL), visited = {.n = board.n};
        bt_queens_query query = {UINT64_MAX, turn % 3 == 0 ? after : NULL,
                                 turn % 2 ? weights : NULL, collect, &visited};
        if (turn % 3 == 1 && all.count)
            query.after = all.columns[all.count / 2];
        listing expected = list_by_odometer(&board, query.after);

        replay seen = {.board = &board, .solutions.n = board.n};
        for (int row = 0; row < board.n; row++)
            seen.columns[row] = __builtin_ffsll((long long)board.placed[row]) - 1;
        bt_textbook textbook = {.sink = follow, .context = &seen, .rejects = true};
        bt_queens_result result;
        assert_int_equal(bt_queens_backtrack(&board, &query, &textbook, &(bt_budget){0}, &result),
                         BT_OK);
        assert_true(result.complete);
        assert_int_equal(result.count, expected.count);
        assert_memory_equal(&visited, &expected, sizeof expected);
        assert_memory_equal(&seen.solutions, &expected, sizeof expected);
        check_best(&expected, query.weights, &result.best);
        assert_int_equal(textbook.placements, seen.counts[BT_EVENT_PLACE]);
        assert_int_equal(textbook.backtracks, seen.counts[BT_EVENT_REMOVE]);
        assert_int_equal(textbook.tests, textbook.placements + seen.counts[BT_EVENT_REJECT]);
        solutions += expected.count;
    }
    assert_true(solutions > 500);
}

TEST(a_stop_at_any_poll_gives_a_lower_bound) {
    bt_queens_board board = {.n = 6};
    bt_queens_query query = {.limit = UINT64_MAX};
    bt_budget budget = {0};
    bt_queens_result result;
    int stops = 0;
    for (;; stops++) {
        budget = (bt_budget){.work_limit = budget.work + 1};
        if (bt_queens_backtrack(&board, &query, &(bt_textbook){0}, &budget, &result) == BT_OK)
            break;
        assert_true(budget.stopped && !result.complete && result.count <= 4);
        assert_true(!result.best.found || is_solution(&board, result.best.columns));
    }
    assert_int_equal(stops, 153);
    assert_int_equal(result.count, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listing_best_and_the_replayed_trace_agree_with_brute_force),
        cmocka_unit_test(a_stop_at_any_poll_gives_a_lower_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
