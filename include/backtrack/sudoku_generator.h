/* Makes Sudoku puzzles that have exactly one solution and a true rating. */
#ifndef BACKTRACK_SUDOKU_GENERATOR_H
#define BACKTRACK_SUDOKU_GENERATOR_H

#include "backtrack/generator.h"
#include "backtrack/sudoku_logic.h"

enum { BT_GENERATE_MAX_SIZE = 16 };

typedef enum bt_variant {
    BT_VARIANT_CLASSIC,
    BT_VARIANT_DIAGONAL,
    BT_VARIANT_JIGSAW,
    BT_VARIANT_KILLER,
} bt_variant;

/* Of the givens, or of a killer's cages. */
typedef enum bt_symmetry {
    BT_SYMMETRY_NONE,
    BT_SYMMETRY_ROTATE_180,
    BT_SYMMETRY_ROTATE_90,
    BT_SYMMETRY_MIRROR,   /* Left to right. */
    BT_SYMMETRY_DIAGONAL, /* In the diagonal from the top left. */
} bt_symmetry;

/* What to make. */
typedef struct bt_recipe {
    int size;
    bt_variant variant;
    bt_symmetry symmetry;
    bool unrated; /* Saves the time of rating; excludes the two wishes below. */
    bool has_difficulty, has_technique;
    bt_difficulty difficulty;
    bt_technique technique; /* That of the hardest step. */
    uint64_t seed;
    size_t count;
} bt_recipe;

typedef enum bt_recipe_fault {
    BT_RECIPE_SOUND,
    BT_RECIPE_OUT_OF_RANGE,
    BT_RECIPE_NO_BOXES,         /* The size is prime, and the variant is not jigsaw. */
    BT_RECIPE_NEEDS_RATING,     /* It is unrated, yet has a wish. */
    BT_RECIPE_UNUSED_TECHNIQUE, /* It is never the hardest step at this size and variant. */
    BT_RECIPE_WRONG_DIFFICULTY, /* No step of the technique has that difficulty. */
    BT_RECIPE_TOO_SMALL,        /* No puzzle of this size and variant is that difficult. */
} bt_recipe_fault;

bt_recipe_fault bt_recipe_check(const bt_recipe *recipe);

typedef struct bt_generated {
    bt_sudoku puzzle;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    int clues;
    int rating; /* In tenths, and exact; 0 if the recipe is unrated. */
} bt_generated;

/* Sees each puzzle in order, on the calling thread. Any status but BT_OK ends the call.
 * The budget is not polled between visits, so a slow visitor should spend on it itself. */
typedef struct bt_generated_visitor {
    bt_status (*visit)(void *context, const bt_generated *made);
    void *context;
} bt_generated_visitor;

/* Makes and visits `count` puzzles, with the promises of generator.h. */
bt_status bt_sudoku_generate(const bt_recipe *recipe, const bt_generated_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result);

#endif
