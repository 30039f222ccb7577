/* generate SIZE VARIANT DIFFICULTY COUNT SEED: prints the seconds that the library takes for that
 * many puzzles. VARIANT is a name. DIFFICULTY is a number, where -1 is any and -2 is unrated. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "backtrack/sudoku_generator.h"

static bt_status count_puzzle(void *count, const bt_generated *made) {
    (void)made;
    ++*(size_t *)count;
    return BT_OK;
}

int main(int count, char **arguments) {
    if (count != 6)
        errx(2, "usage: generate SIZE VARIANT DIFFICULTY COUNT SEED");
    long difficulty = strtol(arguments[3], NULL, 10);
    bt_recipe recipe = {
        .size = (int)strtol(arguments[1], NULL, 10),
        .more_variants = bt_variant_named(arguments[2]),
        .unrated = difficulty == -2,
        .has_difficulty = difficulty >= 0,
        .difficulty = difficulty >= 0 ? (bt_difficulty)difficulty : BT_EASY,
        .count = strtoull(arguments[4], NULL, 10),
        .seed = strtoull(arguments[5], NULL, 10),
    };
    size_t made = 0;
    uint64_t started_ns = bt_now_ns();
    bt_status status = bt_sudoku_generate(&recipe, &(bt_generated_visitor){count_puzzle, &made},
                                          &(bt_budget){0}, &(bt_generate_result){0});
    if (status != BT_OK || made != recipe.count)
        errx(1, "the library failed");
    printf("%.9f\n", (double)(bt_now_ns() - started_ns) / 1e9);
    return 0;
}
