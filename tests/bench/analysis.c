/* analysis candidates FILE: prints for each puzzle the seconds and its true candidates, as sets of
 * bits, or `stopped` after a second.
 * analysis whole FILE: prints for each puzzle the seconds of a solve and of a whole analysis. */
#include <err.h>
#include <string.h>

#include "backtrack/sudoku_analysis.h"
#include "support/puzzle_file.h"

static double seconds_since(uint64_t started_ns) {
    return (double)(bt_now_ns() - started_ns) / 1e9;
}

static void time_candidates(const bt_sudoku *puzzle) {
    uint32_t candidates[BT_SUDOKU_MAX_CELLS];
    uint64_t started_ns = bt_now_ns();
    bt_budget budget = {.deadline_ns = started_ns + 1000000000};
    bt_status status = bt_sudoku_true_candidates(puzzle, &budget, candidates);
    printf("%.9f", seconds_since(started_ns));
    for (int cell = 0; status == BT_OK && cell < puzzle->size * puzzle->size; cell++)
        printf("%c%u", cell ? ',' : ' ', candidates[cell]);
    puts(status == BT_OK ? "" : " stopped");
}

/* A classic solve is too short for the clock, so it is repeated. That flatters it. */
static void time_whole(const bt_sudoku *puzzle) {
    enum { REPEATS = 16 };
    static bt_sudoku_analysis analysis;
    uint64_t started_ns = bt_now_ns();
    if (bt_sudoku_analyse(puzzle, &(bt_budget){0}, &analysis) != BT_OK)
        errx(1, "the analysis failed");
    double analysing = seconds_since(started_ns);
    bt_budget budget = {0};
    bt_sudoku_result result;
    started_ns = bt_now_ns();
    for (int turn = 0; turn < REPEATS; turn++)
        bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 2}, &budget, &result);
    printf("%.10f %.9f\n", seconds_since(started_ns) / REPEATS, analysing);
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[2], "r") : NULL;
    if (!file)
        errx(2, "usage: analysis candidates|whole FILE");
    for (bt_sudoku puzzle; read_puzzle(file, &puzzle);)
        (strcmp(arguments[1], "whole") == 0 ? time_whole : time_candidates)(&puzzle);
    return fclose(file);
}
