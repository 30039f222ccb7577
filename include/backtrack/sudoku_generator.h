/* Makes Sudoku puzzles that have exactly one solution and a true rating. */
#ifndef BACKTRACK_SUDOKU_GENERATOR_H
#define BACKTRACK_SUDOKU_GENERATOR_H

#include "backtrack/generator.h"
#include "backtrack/sudoku_logic.h"
#include "backtrack/sudoku_rules.h"

enum {
    BT_GENERATE_MAX_SIZE = 16,
    BT_GENERATE_MAX_CELLS = BT_GENERATE_MAX_SIZE * BT_GENERATE_MAX_SIZE,
    BT_GENERATE_MAX_RULES = 160,
};

typedef enum bt_variant {
    BT_VARIANT_CLASSIC,
    BT_VARIANT_DIAGONAL,
    BT_VARIANT_JIGSAW,
    BT_VARIANT_KILLER,
} bt_variant;

/* The variant with this index, or NULL past the last. The four above come first, and then those
 * that bring `rules`, such as "thermo", whose indices may change from one release to the next. */
const char *bt_variant_name(int index);

/* The set that holds only this variant, or 0 if there is none of that name. */
uint64_t bt_variant_named(const char *name);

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
    bool unrated; /* Saves the time of rating; excludes any wish for a rating or a technique. */
    bool has_difficulty, has_technique;
    bt_difficulty difficulty;
    /* That of the hardest step: of a rating or, if it is for hints only, of solving by hints. */
    bt_technique technique;
    uint64_t seed;
    size_t count;

    /* Each of these is left out while it is 0. */
    uint64_t more_variants; /* Besides `variant`: bt_variant_named("a") | bt_variant_named("b"). */
    int min_clues, max_clues; /* Of givens. With both, the puzzles spread over the range. */
    bool has_max_clues;
    int min_rating, max_rating; /* In tenths. */
    const bool *pattern;        /* By cell: whether it has a given. */
    bool practice;              /* Also find the position at which `technique` is the next step. */
} bt_recipe;

typedef enum bt_recipe_fault {
    BT_RECIPE_SOUND,
    BT_RECIPE_OUT_OF_RANGE,
    BT_RECIPE_NO_BOXES,          /* The size is prime, and the variant is not jigsaw. */
    BT_RECIPE_NEEDS_RATING,      /* It is unrated, yet has a wish. */
    BT_RECIPE_UNUSED_TECHNIQUE,  /* It is never the hardest step at this size and variant. */
    BT_RECIPE_WRONG_DIFFICULTY,  /* No step of the technique has that difficulty. */
    BT_RECIPE_TOO_SMALL,         /* No puzzle of this size and variant is that difficult. */
    BT_RECIPE_CLASHING_VARIANTS, /* No grid of this size has all the variants' rules. */
    BT_RECIPE_NO_SUCH_RATING,    /* No step has a rating that all the wishes allow. */
    BT_RECIPE_NO_SUCH_COUNT,  /* The limits, the symmetry and the pattern allow no common count. */
    BT_RECIPE_TOO_FEW_CLUES,  /* No puzzle with so few has one solution. */
    BT_RECIPE_TOO_MANY_CLUES, /* Too few cells stay blank to need a step, or the variant's rules. */
    BT_RECIPE_ASYMMETRIC_PATTERN,
    BT_RECIPE_AMBIGUOUS_PATTERN, /* It leaves two rows or columns empty that could be swapped. */
    BT_RECIPE_NEEDS_TECHNIQUE,   /* It is for practice, but of nothing. */
} bt_recipe_fault;

bt_recipe_fault bt_recipe_check(const bt_recipe *recipe);

/* No puzzle of the recipe's size and variants has fewer givens than this, nor more than that. */
int bt_recipe_fewest_clues(const bt_recipe *recipe);
int bt_recipe_most_clues(const bt_recipe *recipe);

/* Without any one of its variants, the puzzle would have several solutions. */
typedef struct bt_generated {
    bt_sudoku puzzle;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    int clues;
    int rating; /* In tenths, and exact; 0 if the recipe is unrated. */

    /* For practice: the values found on the way to the step, and each cell's candidates there. */
    bool has_position;
    uint8_t entries[BT_GENERATE_MAX_CELLS];
    uint32_t candidates[BT_GENERATE_MAX_CELLS];

    /* What `puzzle.rules` points to. */
    bt_rule rules[BT_GENERATE_MAX_RULES];
    uint16_t rule_cells[BT_GENERATE_MAX_RULES][BT_GENERATE_MAX_SIZE];
} bt_generated;

/* Makes a copy whose rules are its own, as those of an assigned one are not. */
void bt_generated_copy(bt_generated *copy, const bt_generated *made);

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
