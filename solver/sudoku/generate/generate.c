/* Sudoku for the driver in search/attempts.h. */
#include <stddef.h>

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

void bt_generated_copy(bt_generated *copy, const bt_generated *made) {
    memcpy(copy, made, offsetof(bt_generated, entries));
    if (made->has_position) {
        memcpy(copy->entries, made->entries, sizeof copy->entries);
        memcpy(copy->candidates, made->candidates, sizeof copy->candidates);
    }
    copy->puzzle.rules = made->puzzle.rule_count ? copy->rules : NULL;
    for (int i = 0; i < made->puzzle.rule_count; i++) {
        const bt_rule *rule = &made->puzzle.rules[i];
        copy->rules[i] = *rule;
        if (rule->cell_count)
            copy->rules[i].cells = memcpy(copy->rule_cells[i], rule->cells,
                                          (size_t)rule->cell_count * sizeof *rule->cells);
    }
}

static void copy(void *room, const void *made) {
    bt_generated_copy(room, made);
}

/* A built-in variant that stands alone goes by its number, and all else by name. */
static uint64_t seed_of_variants(uint64_t variants) {
    if (variants <= 1U << BT_VARIANT_KILLER && !(variants & (variants - 1)))
        return variants ? (uint64_t)__builtin_ctzll(variants) : 0;
    uint64_t seed = 0;
    for (; variants; variants &= variants - 1)
        seed += bt_seed_of_name(bt_variant_name(__builtin_ctzll(variants)));
    return seed;
}

static uint64_t seed_of_pattern(const bt_recipe *recipe) {
    uint64_t seed = 0;
    for (int cell = 0; recipe->pattern && cell < recipe->size * recipe->size; cell++)
        seed = bt_random_stream(seed, 1U + recipe->pattern[cell]).state;
    return seed;
}

static uint64_t seed_of(const bt_recipe *recipe) {
    const uint64_t options[] = {
        (uint64_t)recipe->size,
        seed_of_variants(bt_variants_of(recipe)),
        recipe->symmetry,
        recipe->unrated,
        recipe->has_difficulty ? recipe->difficulty + 1 : 0,
        recipe->has_technique ? bt_seed_of_name(bt_technique_about(recipe->technique)->name) : 0,
        (uint64_t)recipe->min_clues,
        recipe->has_max_clues ? (uint64_t)recipe->max_clues + 1 : 0,
        (uint64_t)recipe->min_rating,
        (uint64_t)recipe->max_rating,
        seed_of_pattern(recipe),
        recipe->practice,
    };
    return bt_seed_with(recipe->seed, options, sizeof options / sizeof *options);
}

bt_status bt_sudoku_generate(const bt_recipe *recipe, const bt_generated_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result) {
    static const bt_maker maker = {sizeof(bt_generated), 2 << 20, open_draft,
                                   close_draft,          attempt, copy};
    *result = (bt_generate_result){0};
    if (bt_recipe_check(recipe) != BT_RECIPE_SOUND)
        return BT_INVALID;
    /* Small grids have few kinds of puzzle, so fewer attempts show that a kind is not there. */
    size_t patience = recipe->size <= 6 ? 100000 : 1000000;
    bt_order order = {&maker, recipe, seed_of(recipe), recipe->count, patience, deliver, visitor};
    return bt_fill_order(&order, budget, result);
}
