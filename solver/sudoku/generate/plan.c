#include "sudoku/generate/plan.h"

#include <string.h>
#include <sys/param.h>

enum {
    CHAIN_RANGE = 9, /* Chains rate higher with length; longer ones than this are not awaited. */
    SLOW_GRID_CEILING = 74, /* Beyond plain chains, large grids and variants are slow to rate. */
    /* Where hints take a pattern that ratings lack, a rating takes a general chain, which may be
     * this much easier, or harder. */
    STAND_IN_BELOW = 5,
    STAND_IN_ABOVE = 30,
};

/* ---- The variants' names ---- */

static const char *const built_in[] = {"classic", "diagonal", "jigsaw", "killer"};

static const bt_rule_row *row_at(int index) {
    return (const bt_rule_row *)bt_rule_type_at(index);
}

/* Rows that share a variant stand together in the table. */
const char *bt_variant_name(int index) {
    if (index <= BT_VARIANT_KILLER)
        return index < 0 ? NULL : built_in[index];
    const char *last = "";
    const bt_rule_row *row;
    for (int i = 0, count = BT_VARIANT_KILLER; (row = row_at(i)); i++)
        if (row->proposal.variant && strcmp(row->proposal.variant, last) != 0) {
            last = row->proposal.variant;
            if (++count == index)
                return last;
        }
    return NULL;
}

uint64_t bt_variant_named(const char *name) {
    const char *known;
    for (int index = 0; (known = bt_variant_name(index)); index++)
        if (strcmp(known, name) == 0)
            return UINT64_C(1) << index;
    return 0;
}

/* ---- The plan ---- */

/* In which order the rows take their turns: lines need the most room. */
typedef enum turn { WHOLE_GRID, LINES, OTHER_CLUES } turn;

static turn turn_of(const bt_rule_row *row) {
    bt_rule_shape shape = row->type.shape;
    return shape == BT_SHAPE_GRID                             ? WHOLE_GRID
           : shape == BT_SHAPE_LINE || shape == BT_SHAPE_LOOP ? LINES
                                                              : OTHER_CLUES;
}

static void list_rows(bt_plan *plan) {
    const bt_rule_row *row;
    for (turn now = WHOLE_GRID; now <= OTHER_CLUES; now++)
        for (int i = 0; (row = row_at(i)); i++)
            if (row->proposal.variant && turn_of(row) == now &&
                plan->variants & bt_variant_named(row->proposal.variant)) {
                plan->rows[plan->row_count++] = row;
                plan->grid_row_count += now == WHOLE_GRID;
            }
}

static bt_range ratings_of_technique(const bt_recipe *recipe) {
    const bt_technique_info *about = bt_technique_about(recipe->technique);
    bt_range range = {about->lowest, about->highest};
    if (range.ceiling == BT_RATING_MAX && !recipe->max_rating)
        range.ceiling = MAX(range.floor, recipe->min_rating) + CHAIN_RANGE;
    if (bt_is_shadowed(recipe->technique)) {
        range.floor = bt_technique_about(BT_SKYSCRAPER)->lowest;
    } else if (about->is_for_hints_only) {
        range.floor -= range.floor > bt_technique_about(BT_CYCLE)->lowest ? STAND_IN_BELOW : 0;
        range.ceiling = MIN(range.ceiling + STAND_IN_ABOVE, BT_RATING_BEYOND - 1);
    }
    return range;
}

/* Where the wishes set no ceiling. */
static int usual_ceiling(const bt_plan *plan, const bt_recipe *recipe) {
    if (!recipe->has_difficulty && !recipe->min_rating)
        return bt_difficulty_ceiling(BT_HARD);
    bool is_slow = plan->size > 9 || plan->is_killer || plan->row_count;
    return is_slow ? MAX(SLOW_GRID_CEILING, recipe->min_rating + CHAIN_RANGE) : BT_RATING_MAX;
}

static bt_range ratings_of(const bt_plan *plan, const bt_recipe *recipe) {
    bt_range range = {0, recipe->max_rating ? recipe->max_rating : usual_ceiling(plan, recipe)};
    if (recipe->has_technique)
        range = ratings_of_technique(recipe);
    range.floor = MAX(range.floor, recipe->min_rating);
    range.ceiling = MIN(range.ceiling, recipe->max_rating ? recipe->max_rating : BT_RATING_MAX);
    if (recipe->has_difficulty)
        range.ceiling = MIN(range.ceiling, bt_difficulty_ceiling(recipe->difficulty));
    if (recipe->has_difficulty && recipe->difficulty > BT_EASY)
        range.floor = MAX(range.floor, bt_difficulty_ceiling(recipe->difficulty - 1) + 1);
    return range;
}

static bt_range clues_of(const bt_plan *plan, const bt_recipe *recipe) {
    bt_range range = {recipe->min_clues, plan->cell_count};
    if (recipe->has_max_clues)
        range.ceiling = MIN(range.ceiling, recipe->max_clues);
    if (!recipe->pattern)
        return range;
    int marked = 0;
    for (int cell = 0; cell < plan->cell_count; cell++)
        marked += recipe->pattern[cell];
    return (bt_range){MAX(range.floor, marked), MIN(range.ceiling, marked)};
}

void bt_plan_init(bt_plan *plan, const bt_recipe *recipe) {
    uint64_t variants = bt_variants_of(recipe);
    *plan = (bt_plan){.size = recipe->size,
                      .cell_count = recipe->size * recipe->size,
                      .variants = variants,
                      .is_diagonal = variants >> BT_VARIANT_DIAGONAL & 1,
                      .is_jigsaw = variants >> BT_VARIANT_JIGSAW & 1,
                      .is_killer = variants >> BT_VARIANT_KILLER & 1};
    if (variants >> BT_VARIANT_KILLER > 1)
        list_rows(plan);
    plan->ratings = ratings_of(plan, recipe);
    plan->clues = clues_of(plan, recipe);
}

void bt_plan_blank(const bt_plan *plan, bt_generated *made) {
    bt_sudoku_init(&made->puzzle, plan->size);
    made->puzzle.diagonal = plan->is_diagonal;
    made->puzzle.rules = plan->row_count ? made->rules : NULL;
    made->puzzle.rule_count = plan->grid_row_count;
    for (int i = 0; i < plan->grid_row_count; i++)
        made->rules[i] = (bt_rule){.type = &plan->rows[i]->type};
}

/* ---- Symmetry ---- */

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

int bt_orbit_length(const bt_recipe *recipe, int cell) {
    int length = 1, image = bt_image_of(recipe, cell);
    for (; image > cell; image = bt_image_of(recipe, image))
        length++;
    return image == cell ? length : 0;
}
