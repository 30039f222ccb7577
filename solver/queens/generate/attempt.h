/* One attempt at a level. */
#ifndef BT_QUEENS_GENERATE_ATTEMPT_H
#define BT_QUEENS_GENERATE_ATTEMPT_H

#include "backtrack/queens_generator.h"
#include "core/dispatch.h"
#include "core/random.h"

/* The stars of a level and its first regions, which are connected and hold the right number each.
 * Squares are numbered row * SKETCH_WIDTH + column. */
enum { SKETCH_WIDTH = 16 };

typedef struct bt_sketch {
    int solution[BT_QUEENS_MAX_GENERATED * BT_QUEENS_MAX_GENERATED_STARS];
    uint8_t regions[SKETCH_WIDTH * SKETCH_WIDTH];
} bt_sketch;

enum { SMALLEST_REGION = 2 }; /* A single square would give its queen away. */

bt_status bt_sketch_level(const bt_queens_recipe *recipe, bt_random *random, bt_budget *budget,
                          bt_sketch *sketch);

/* Moves the borders of a sketch until it is a level that fits the recipe. Returns false if it gives
 * up, and when the budget has ended. */
typedef bool shape_kernel(const bt_queens_recipe *recipe, bt_random *random, bt_budget *budget,
                          bt_sketch *sketch, bt_queens_difficulty *difficulty);
BT_KERNEL_DECLARE(shape_kernel, bt_shape_level);

#endif
