/* Makes levels that have connected regions and one solution, to which bt_queens_hint leads without
 * a trial. */
#ifndef BACKTRACK_QUEENS_GENERATOR_H
#define BACKTRACK_QUEENS_GENERATOR_H

#include "backtrack/generator.h"
#include "backtrack/queens_logic.h"

enum {
    BT_QUEENS_MIN_GENERATED = 5,
    BT_QUEENS_MAX_GENERATED = 15,
    BT_QUEENS_MAX_GENERATED_STARS = 3,
};

typedef struct bt_queens_recipe {
    int n, stars;        /* n is at least bt_queens_smallest_level(stars). */
    bool has_difficulty; /* Without it, any from easy to hard. */
    bt_queens_difficulty difficulty;
    uint64_t seed;
    size_t count;
} bt_queens_recipe;

typedef struct bt_queens_level {
    int n, stars;
    /* In reading order, numbered as they appear. None is a single square. */
    uint8_t regions[BT_QUEENS_MAX_GENERATED * BT_QUEENS_MAX_GENERATED];
    int solution[BT_QUEENS_MAX_GENERATED * BT_QUEENS_MAX_GENERATED_STARS];
    bt_queens_difficulty difficulty; /* That of its hardest step. */
} bt_queens_level;

/* Any status but BT_OK ends the call. */
typedef struct bt_queens_level_visitor {
    bt_status (*visit)(void *context, const bt_queens_level *made);
    void *context;
} bt_queens_level_visitor;

/* Makes and visits `count` levels, with the promises of generator.h. */
bt_status bt_queens_generate(const bt_queens_recipe *recipe, const bt_queens_level_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result);

/* The empty board of a level. */
void bt_queens_level_board(const bt_queens_level *level, bt_queens_board *board);

#endif
