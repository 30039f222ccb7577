/* Times the queens library, and CaDiCaL on the same boards. Prints the seconds and then the
 * answers.
 *
 *     queens count|one|random|all|best N [NUMBER]     NUMBER: a seed, or the length of the list
 *     queens boards < BOARDS
 *     queens cadical MILLISECONDS < BOARDS            answers -1 where its time for a board runs
 * out
 *
 * A board is N, 1 if it has regions, and for each square its region or 1 if it is blocked. Boards
 * with regions are counted, and the others are completed. `best` reads its weights likewise.
 */
#include <ccadical.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/queens.h"

enum { MAX_N = BT_QUEENS_MAX_BOARD, MAX_BOARDS = 1000 };

static int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? atoi(word) : 0;
}

static bool read_board(bt_queens_board *board) {
    *board = (bt_queens_board){.n = read_number()};
    board->has_regions = read_number();
    for (int row = 0; row < board->n; row++)
        for (int column = 0; column < board->n; column++)
            if (board->has_regions)
                board->region[row][column] = (uint8_t)read_number();
            else
                board->blocked[row] |= (uint64_t)read_number() << column;
    return board->n;
}

static int64_t solve_board(const bt_queens_board *board) {
    bt_queens_tally tally;
    int columns[MAX_N];
    bool found;
    if (board->has_regions)
        return bt_queens_count_completions(board, BT_WHOLE, &(bt_budget){0}, &tally) == BT_OK
                   ? (int64_t)tally.count
                   : -1;
    return bt_queens_complete(board, NULL, &(bt_budget){0}, columns, &found) == BT_OK ? found : -1;
}

/* ---- The pairwise encoding, with a variable for each free square ---- */

typedef struct {
    int lines[3]; /* Row, column and region. */
} variable;

static bool attack(const bt_queens_board *board, const int *left, const int *right) {
    int down = abs(left[0] - right[0]), across = abs(left[1] - right[1]);
    if (board->has_regions)
        return !down || !across || left[2] == right[2] || (down == 1 && across == 1);
    return !down || !across || down == across;
}

static int encode(const bt_queens_board *board, CCaDiCaL *solver) {
    static variable squares[MAX_N * MAX_N + 1];
    int count = 0;
    for (int row = 0; row < board->n; row++)
        for (int column = 0; column < board->n; column++)
            if (!(board->blocked[row] >> column & 1))
                squares[++count] = (variable){{row, column, board->region[row][column]}};
    for (int kind = 0; kind < 2 + board->has_regions; kind++)
        for (int line = 0; line < board->n; line++) {
            for (int square = 1; square <= count; square++)
                if (squares[square].lines[kind] == line)
                    ccadical_add(solver, square);
            ccadical_add(solver, 0);
        }
    for (int square = 1; square <= count; square++)
        for (int other = 1; other < square; other++)
            if (attack(board, squares[square].lines, squares[other].lines)) {
                ccadical_add(solver, -square);
                ccadical_add(solver, -other);
                ccadical_add(solver, 0);
            }
    return count;
}

static int is_late(void *deadline_ns) {
    return bt_now_ns() > *(uint64_t *)deadline_ns;
}

static void forbid_solution(CCaDiCaL *solver, int variables) {
    int queens[MAX_N], count = 0;
    for (int square = 1; square <= variables; square++)
        if (ccadical_val(solver, square) > 0)
            queens[count++] = square;
    while (count)
        ccadical_add(solver, -queens[--count]);
    ccadical_add(solver, 0);
}

static int64_t solve_with_cadical(const bt_queens_board *board, uint64_t milliseconds) {
    enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };
    uint64_t deadline_ns = bt_now_ns() + milliseconds * 1000000;
    CCaDiCaL *solver = ccadical_init();
    ccadical_set_option(solver, "quiet", 1);
    ccadical_set_terminate(solver, &deadline_ns, is_late);
    int variables = encode(board, solver), verdict = 0;
    int64_t count = 0;
    while (!is_late(&deadline_ns) && (verdict = ccadical_solve(solver)) == SATISFIABLE) {
        count++;
        if (!board->has_regions)
            break;
        forbid_solution(solver, variables);
    }
    ccadical_release(solver);
    return verdict == UNSATISFIABLE || (count && !board->has_regions) ? count : -1;
}

/* ---- The plain board ---- */

static bool count_down(void *left, const int *columns) {
    (void)columns;
    return --*(uint64_t *)left;
}

static int64_t solve_plain(const char *goal, int n, uint64_t number, const int32_t *weights) {
    bt_budget budget = {0};
    if (strcmp(goal, "count") == 0) {
        bt_queens_tally tally;
        bt_queens_count(n, BT_WHOLE, &budget, &tally);
        return (int64_t)tally.count;
    }
    if (strcmp(goal, "all") == 0) {
        uint64_t left = number;
        bt_queens_list(&(bt_queens_board){.n = n}, NULL, &budget, count_down, &left);
        return (int64_t)(number - left);
    }
    if (strcmp(goal, "best") == 0) {
        bt_queens_optimum best;
        bt_queens_best(&(bt_queens_board){.n = n}, weights, &budget, &best);
        return best.score;
    }
    int *columns = malloc((size_t)n * sizeof *columns);
    bool found = false;
    if (columns)
        bt_queens_place(n, strcmp(goal, "random") == 0 ? &number : NULL, &budget, columns, &found);
    int64_t last = found ? columns[n - 1] : -1;
    free(columns);
    return last;
}

int main(int argc, char **argv) {
    static bt_queens_board boards[MAX_BOARDS];
    static int32_t weights[MAX_N * MAX_N];
    static int64_t answers[MAX_BOARDS];
    const char *mode = argc > 1 ? argv[1] : "boards";
    int first = argc > 2 ? atoi(argv[2]) : 0, count = 0;
    bool is_peer = strcmp(mode, "cadical") == 0, has_boards = is_peer || !strcmp(mode, "boards");
    while (has_boards && count < MAX_BOARDS && read_board(&boards[count]))
        count++;
    for (int cell = 0; strcmp(mode, "best") == 0 && cell < first * first; cell++)
        weights[cell] = read_number();

    uint64_t started_ns = bt_now_ns();
    for (int index = 0; index < count; index++)
        answers[index] = is_peer ? solve_with_cadical(&boards[index], (uint64_t)first)
                                 : solve_board(&boards[index]);
    if (!has_boards)
        answers[count++] =
            solve_plain(mode, first, argc > 3 ? strtoull(argv[3], NULL, 10) : 0, weights);
    printf("%.9f", (double)(bt_now_ns() - started_ns) / 1e9);
    for (int index = 0; index < count; index++)
        printf(" %" PRId64, answers[index]);
    return putchar('\n') == EOF;
}
