/* Sudoku for the driver in search/attempts.h. */
#include "search/attempts.h"
#include "sudoku/generate/attempt.h"

static void *open_draft(const void *recipe) {
    return bt_draft_open(recipe);
}

static void close_draft(void *draft, bt_budget *budget) {
    bt_draft_close(draft, budget);
}

static bt_status attempt(void *tools, bt_random random, bt_budget *budget, const void **made) {
    bt_draft *draft = tools;
    draft->random = random;
    draft->budget = budget;
    if (bt_draft_attempt(draft))
        *made = &draft->made;
    return draft->status;
}

static bt_status deliver(const void *context, const void *made) {
    const bt_generated_visitor *visitor = context;
    return visitor->visit(visitor->context, made);
}

static uint64_t seed_of(const bt_recipe *recipe) {
    const uint64_t options[] = {
        (uint64_t)recipe->size,
        recipe->variant,
        recipe->symmetry,
        recipe->unrated,
        recipe->has_difficulty ? recipe->difficulty + 1 : 0,
        recipe->has_technique ? bt_seed_of_name(bt_technique_about(recipe->technique)->name) : 0,
    };
    return bt_seed_with(recipe->seed, options, sizeof options / sizeof *options);
}

bt_status bt_sudoku_generate(const bt_recipe *recipe, const bt_generated_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result) {
    static const bt_maker maker = {sizeof(bt_generated), 2 << 20, open_draft, close_draft, attempt};
    *result = (bt_generate_result){0};
    if (bt_recipe_check(recipe) != BT_RECIPE_SOUND)
        return BT_INVALID;
    /* Small grids have few kinds of puzzle, so fewer attempts show that a kind is not there. */
    size_t patience = recipe->size <= 6 ? 100000 : 1000000;
    bt_order order = {&maker, recipe, seed_of(recipe), recipe->count, patience, deliver, visitor};
    return bt_fill_order(&order, budget, result);
}
