/* classic alone|together ISA FILE: solves the file's 81-character lines through the library, and
 * prints the seconds taken and how many were unsolvable, unique and multiple. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/sudoku.h"

enum { CELLS = 81, MOST = 1000000 };

static char texts[MOST][CELLS + 1];
static bt_sudoku_line lines[MOST];

static void solve_alone(bt_sudoku_line *line, bt_budget *budget) {
    bt_sudoku puzzle;
    bt_sudoku_result result;
    bt_sudoku_init(&puzzle, 9);
    for (int cell = 0; cell < CELLS; cell++)
        puzzle.cells[cell] = line->puzzle[cell] == '.' ? 0 : line->puzzle[cell] - '0';
    bt_sudoku_solve(&puzzle, &(bt_sudoku_query){.limit = 2}, budget, &result);
    for (int cell = 0; result.count && cell < CELLS; cell++)
        line->solution[cell] = (char)('0' + result.solution[cell]);
    line->verdict = bt_sudoku_verdict_of(&result);
}

int main(int count, char **arguments) {
    FILE *file = count == 4 ? fopen(arguments[3], "r") : NULL;
    if (!file)
        errx(2, "usage: classic alone|together ISA FILE");
    size_t total = fread(texts, sizeof *texts, MOST, file), verdicts[4] = {0};
    fclose(file);
    for (size_t index = 0; index < total; index++)
        lines[index].puzzle = texts[index];

    bt_budget budget = {.isa = (bt_isa)strtol(arguments[2], NULL, 10)};
    uint64_t started_ns = bt_now_ns();
    if (strcmp(arguments[1], "together") == 0)
        bt_sudoku_solve_lines(lines, total, &budget);
    else
        for (size_t index = 0; index < total; index++)
            solve_alone(&lines[index], &budget);
    double seconds = (double)(bt_now_ns() - started_ns) / 1e9;

    for (size_t index = 0; index < total; index++)
        verdicts[lines[index].verdict]++;
    printf("%.9f %zu %zu %zu\n", seconds, verdicts[0], verdicts[1], verdicts[2]);
    return 0;
}
