/* completion library|cadical MILLISECONDS < BOARDS
 *
 * Completes each board, again and again for 20 ms, and prints its mean seconds and 1, 0, or -1 if
 * the time for one try ran out. A board is N, the number of its queens, and their rows and columns.
 * CaDiCaL gets a variable for each free square. */
#include <ccadical.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/queens.h"

enum { MAX_N = BT_QUEENS_MAX_EXTEND, LINE_KINDS = 4, LONGEST_PAIRWISE = 6 };

static int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? atoi(word) : 0;
}

static int with_library(const bt_queens_start *start, uint64_t deadline_ns) {
    static int columns[MAX_N];
    bool found;
    bt_budget budget = {.deadline_ns = deadline_ns};
    return bt_queens_extend(start, NULL, &budget, columns, &found) == BT_OK ? found : -1;
}

static int line_of(int n, int kind, int row, int column) {
    return (int[]){row, column, row + column, n + row - column}[kind];
}

static void add_pair(CCaDiCaL *solver, int first, int second) {
    ccadical_add(solver, first);
    ccadical_add(solver, second);
    ccadical_add(solver, 0);
}

/* Pairwise for a short line, and a ladder for a long one. */
static void at_most_one(CCaDiCaL *solver, const int *squares, int count, int *variables) {
    for (int i = 1; i < count; i++) {
        if (count <= LONGEST_PAIRWISE) {
            for (int j = 0; j < i; j++)
                add_pair(solver, -squares[i], -squares[j]);
            continue;
        }
        int earlier = ++*variables;
        add_pair(solver, -squares[i - 1], earlier);
        add_pair(solver, -earlier, -squares[i]);
        if (i > 1)
            add_pair(solver, -(earlier - 1), earlier);
    }
}

static void encode(CCaDiCaL *solver, const bt_queens_start *start) {
    static bool taken[LINE_KINDS][2 * MAX_N];
    static int last[LINE_KINDS][2 * MAX_N], squares[MAX_N]; /* Of each line: a linked list. */
    int n = start->n, count = 0, open = n - start->count;
    int(*before)[LINE_KINDS] = malloc(((size_t)open * (size_t)open + 1) * sizeof *before);
    if (!before)
        errx(1, "out of memory");
    for (int kind = 0; kind < LINE_KINDS; kind++) {
        memset(taken[kind], 0, 2 * (size_t)n);
        memset(last[kind], 0, 2 * (size_t)n * sizeof(int));
        for (int i = 0; i < start->count; i++)
            taken[kind][line_of(n, kind, start->queens[i].row, start->queens[i].column)] = true;
    }
    for (int row = 0; row < n; row++)
        for (int column = 0; !taken[0][row] && column < n; column++) {
            if (taken[1][column] || taken[2][row + column] || taken[3][n + row - column])
                continue;
            count++;
            for (int kind = 0; kind < LINE_KINDS; kind++) {
                before[count][kind] = last[kind][line_of(n, kind, row, column)];
                last[kind][line_of(n, kind, row, column)] = count;
            }
        }
    for (int kind = 0; kind < LINE_KINDS; kind++)
        for (int line = 0; line < (kind < 2 ? n : 2 * n); line++) {
            int size = 0;
            for (int square = last[kind][line]; square; square = before[square][kind])
                squares[size++] = square;
            for (int i = 0; kind < 2 && !taken[kind][line] && i <= size; i++)
                ccadical_add(solver, i < size ? squares[i] : 0);
            at_most_one(solver, squares, size, &count);
        }
    free(before);
}

static int is_late(void *deadline_ns) {
    return bt_now_ns() > *(uint64_t *)deadline_ns;
}

static int with_cadical(const bt_queens_start *start, uint64_t deadline_ns) {
    enum { SATISFIABLE = 10 };
    CCaDiCaL *solver = ccadical_init();
    ccadical_set_option(solver, "quiet", 1);
    ccadical_set_terminate(solver, &deadline_ns, is_late);
    encode(solver, start);
    int verdict = ccadical_solve(solver);
    ccadical_release(solver);
    return verdict ? verdict == SATISFIABLE : -1;
}

int main(int count, char **words) {
    static bt_queens_square queens[MAX_N];
    if (count != 3)
        errx(2, "usage: completion library|cadical MILLISECONDS < BOARDS");
    bool is_peer = strcmp(words[1], "cadical") == 0;
    uint64_t patience_ns = strtoull(words[2], NULL, 10) * 1000000;
    for (bt_queens_start start = {.queens = queens}; (start.n = read_number());) {
        start.count = read_number();
        for (int i = 0; i < start.count; i++) {
            queens[i].row = read_number();
            queens[i].column = read_number();
        }
        uint64_t started_ns = bt_now_ns(), now_ns = started_ns;
        int answer = -1, tries = 0;
        for (; !tries || now_ns - started_ns < 20000000; tries++, now_ns = bt_now_ns())
            answer = (is_peer ? with_cadical : with_library)(&start, now_ns + patience_ns);
        printf("%.9f %d\n", (double)(now_ns - started_ns) / 1e9 / tries, answer);
    }
    return 0;
}
