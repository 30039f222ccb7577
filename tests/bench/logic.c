/* `logic rate|hint FILE` prints the seconds that the library takes over lines of a puzzle and its
 * solution, and then the sum of the ratings in tenths. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/sudoku_logic.h"
#include "backtrack/sudoku_text.h"

static bt_status explain(void *total, bt_logic *logic, const bt_step *step) {
    bt_explanation explanation;
    *(long *)total += step->rating;
    return bt_logic_explain(logic, NULL, &explanation);
}

static bool read_grid(const char *text, bt_sudoku *grid) {
    char reason[BT_SUDOKU_MAX_REASON];
    return text && bt_sudoku_parse(text, strlen(text), NULL, grid, reason);
}

int main(int count, char **words) {
    FILE *file = count == 3 ? fopen(words[2], "r") : NULL;
    bt_logic *logic = bt_logic_new();
    if (!file || !logic)
        return EXIT_FAILURE;
    bool is_hint = strcmp(words[1], "hint") == 0;
    char line[2 * BT_SUDOKU_MAX_CELLS + 3];
    bt_status status = BT_OK;
    uint64_t elapsed = 0;
    long total = 0;
    while (status == BT_OK && fgets(line, sizeof line, file)) {
        bt_sudoku puzzle, solution;
        bt_budget budget = {0};
        bt_rating rating = {0};
        if (!read_grid(strtok(line, " "), &puzzle) || !read_grid(strtok(NULL, "\n"), &solution))
            return EXIT_FAILURE;
        uint64_t start = bt_now_ns();
        if (is_hint) {
            bt_logic_load(logic, &puzzle);
            status =
                bt_logic_hint(logic, solution.cells, &(bt_step_visitor){explain, &total}, &budget);
        } else {
            status = bt_logic_rate(logic, &puzzle, BT_RATING_MAX, NULL, &budget, &rating);
        }
        elapsed += bt_now_ns() - start;
        total += rating.rating;
    }
    printf("%.9f %ld\n", (double)elapsed / 1e9, total);
    bt_logic_free(logic);
    fclose(file);
    return status == BT_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
