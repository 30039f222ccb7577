#include "sudoku/generate/recipe.h"

enum {
    CHAIN_RANGE = 9, /* Chains rate higher with length; longer ones than this are not awaited. */
    SLOW_GRID_CEILING = 74, /* Beyond plain chains, large grids and killers are too slow to rate. */
};

/* Singles solve every classic 4×4 puzzle. */
static int highest_rating(const bt_recipe *recipe) {
    return recipe->size == 4 && recipe->variant == BT_VARIANT_CLASSIC
               ? bt_technique_about(BT_NAKED_SINGLE)->highest
               : BT_RATING_MAX;
}

/* Where at most three lines pass through a box, the single behind a claiming value is also behind
 * a pointing one, which is tried first. */
static bool is_overshadowed(const bt_recipe *recipe, const bt_sudoku *specimen) {
    return recipe->technique == BT_DIRECT_CLAIMING && recipe->variant == BT_VARIANT_CLASSIC &&
           specimen->box_width <= 3;
}

static bool can_be_hardest(const bt_recipe *recipe, const bt_sudoku *specimen) {
    return recipe->technique < BT_TRIAL && bt_technique_applies(recipe->technique, specimen) &&
           !is_overshadowed(recipe, specimen) &&
           bt_technique_about(recipe->technique)->lowest <= highest_rating(recipe);
}

/* The plainest grid that has the variant's rules: a jigsaw's regions are the boxes, and a killer
 * has one cage, around its first cell. */
static void make_specimen(const bt_recipe *recipe, bt_sudoku *puzzle) {
    bt_recipe_blank(recipe, puzzle);
    for (int cell = 0; cell < recipe->size * recipe->size; cell++) {
        puzzle->regions[cell] = (uint8_t)bt_sudoku_region_of(puzzle, cell);
        puzzle->cage_of[cell] = cell ? -1 : 0;
    }
    puzzle->cage_sums[0] = 1;
    puzzle->has_regions = recipe->variant == BT_VARIANT_JIGSAW;
    puzzle->cage_count = recipe->variant == BT_VARIANT_KILLER;
}

bt_recipe_fault bt_recipe_check(const bt_recipe *recipe) {
    if (recipe->size < BT_SUDOKU_MIN_SIZE || recipe->size > BT_GENERATE_MAX_SIZE ||
        recipe->variant > BT_VARIANT_KILLER || recipe->symmetry > BT_SYMMETRY_DIAGONAL ||
        recipe->difficulty >= BT_DIFFICULTY_COUNT || recipe->technique >= BT_TECHNIQUE_COUNT ||
        recipe->count < 1 || recipe->count > BT_GENERATE_MAX_COUNT)
        return BT_RECIPE_OUT_OF_RANGE;
    bt_sudoku specimen;
    make_specimen(recipe, &specimen);
    if (specimen.box_height == 1 && recipe->variant != BT_VARIANT_JIGSAW)
        return BT_RECIPE_NO_BOXES;
    if (recipe->unrated && (recipe->has_difficulty || recipe->has_technique))
        return BT_RECIPE_NEEDS_RATING;
    if (recipe->has_difficulty && recipe->difficulty > bt_difficulty_of(highest_rating(recipe)))
        return BT_RECIPE_TOO_SMALL;
    if (!recipe->has_technique)
        return BT_RECIPE_SOUND;
    if (!can_be_hardest(recipe, &specimen))
        return BT_RECIPE_UNUSED_TECHNIQUE;
    const bt_technique_info *technique = bt_technique_about(recipe->technique);
    if (recipe->has_difficulty && (recipe->difficulty < bt_difficulty_of(technique->lowest) ||
                                   recipe->difficulty > bt_difficulty_of(technique->highest)))
        return BT_RECIPE_WRONG_DIFFICULTY;
    return BT_RECIPE_SOUND;
}

bt_rating_range bt_recipe_ratings(const bt_recipe *recipe) {
    bt_rating_range range = {0, BT_RATING_MAX};
    if (recipe->has_technique) {
        range.floor = bt_technique_about(recipe->technique)->lowest;
        range.ceiling = bt_technique_about(recipe->technique)->highest;
        if (range.ceiling == BT_RATING_MAX)
            range.ceiling = range.floor + CHAIN_RANGE;
    } else if (!recipe->has_difficulty) {
        range.ceiling = bt_difficulty_ceiling(BT_HARD);
    } else if (recipe->size > 9 || recipe->variant == BT_VARIANT_KILLER) {
        range.ceiling = SLOW_GRID_CEILING;
    }
    if (!recipe->has_difficulty)
        return range;
    if (range.ceiling > bt_difficulty_ceiling(recipe->difficulty))
        range.ceiling = bt_difficulty_ceiling(recipe->difficulty);
    if (recipe->difficulty > BT_EASY &&
        range.floor <= bt_difficulty_ceiling(recipe->difficulty - 1))
        range.floor = bt_difficulty_ceiling(recipe->difficulty - 1) + 1;
    return range;
}

int bt_image_of(const bt_recipe *recipe, int cell) {
    if (recipe->symmetry == BT_SYMMETRY_NONE)
        return cell;
    int size = recipe->size, last = size - 1, row = cell / size, column = cell % size;
    switch (recipe->symmetry) {
    case BT_SYMMETRY_ROTATE_180:
        return (last - row) * size + last - column;
    case BT_SYMMETRY_ROTATE_90:
        return column * size + last - row;
    case BT_SYMMETRY_MIRROR:
        return row * size + last - column;
    default:
        return column * size + row;
    }
}

void bt_recipe_blank(const bt_recipe *recipe, bt_sudoku *puzzle) {
    bt_sudoku_init(puzzle, recipe->size);
    puzzle->diagonal = recipe->variant == BT_VARIANT_DIAGONAL;
}
