#include "api/generate/recipe.h"

#include <inttypes.h>

/* The library has the names; the options need them as lists that end with NULL. */
static const char *difficulty_names[BT_DIFFICULTY_COUNT + 1], *technique_names[BT_TRIAL + 1];

__attribute__((constructor)) static void list_names(void) {
    for (bt_difficulty difficulty = 0; difficulty < BT_DIFFICULTY_COUNT; difficulty++)
        difficulty_names[difficulty] = bt_difficulty_name(difficulty);
    for (bt_technique technique = 0; technique < BT_TRIAL; technique++)
        technique_names[technique] = bt_technique_about(technique)->name;
}

const api_option api_difficulty_option = {
    .name = "difficulty",
    .help = "The difficulty of every puzzle. Without it, any from easy to hard.",
    .type = API_CHOICE,
    .choices = difficulty_names,
};

const api_option api_technique_option = {
    .name = "technique",
    .help = "The technique of every puzzle's hardest step.",
    .type = API_CHOICE,
    .choices = technique_names,
};

const api_option api_symmetry_option = {
    .name = "symmetry",
    .help = "The symmetry of the givens, or of a killer's cages.",
    .type = API_CHOICE,
    .choices = (const char *const[]){[BT_SYMMETRY_NONE] = "none",
                                     [BT_SYMMETRY_ROTATE_180] = "rotate180",
                                     [BT_SYMMETRY_ROTATE_90] = "rotate90",
                                     [BT_SYMMETRY_MIRROR] = "mirror",
                                     [BT_SYMMETRY_DIAGONAL] = "diagonal",
                                     NULL},
    .has_default = true,
};

const api_option api_recipe_size_option = {
    .name = "size",
    .help = "The number of rows. A prime size has no boxes, and so is for jigsaw only.",
    .type = API_INTEGER,
    .has_default = true,
    .fallback = 9,
    .minimum = BT_SUDOKU_MIN_SIZE,
    .maximum = BT_GENERATE_MAX_SIZE,
};

const api_option api_variant_option = {
    .name = "variant",
    .help = "The rules.",
    .type = API_CHOICE,
    .choices = (const char *const[]){[BT_VARIANT_CLASSIC] = "classic",
                                     [BT_VARIANT_DIAGONAL] = "diagonal",
                                     [BT_VARIANT_JIGSAW] = "jigsaw",
                                     [BT_VARIANT_KILLER] = "killer",
                                     NULL},
    .has_default = true,
};

const api_option api_rate_option = {
    .name = "rate",
    .help = "Whether to rate the puzzles. Unrated ones come faster.",
    .type = API_BOOLEAN,
    .has_default = true,
    .fallback = true,
};

static bool check(const bt_recipe *recipe, api_problem *problem) {
    const bt_technique_info *technique = bt_technique_about(recipe->technique);
    switch (bt_recipe_check(recipe)) {
    case BT_RECIPE_SOUND:
        return true;
    case BT_RECIPE_NO_BOXES:
        return api_fail(problem, API_BAD_PARAMETER, "size",
                        "A grid of size %d cannot be cut into boxes. Use variant=jigsaw, or a size "
                        "that is not prime.",
                        recipe->size);
    case BT_RECIPE_NEEDS_RATING:
        return api_fail(problem, API_BAD_PARAMETER, "rate",
                        "A difficulty or a technique is found by rating, so leave out rate=false.");
    case BT_RECIPE_UNUSED_TECHNIQUE:
        return api_fail(problem, API_BAD_PARAMETER, "technique",
                        "%s is never the hardest step of a %s puzzle of size %d. Ask for another "
                        "technique, variant or size.",
                        technique->name, api_variant_option.choices[recipe->variant], recipe->size);
    case BT_RECIPE_TOO_SMALL:
        return api_fail(problem, API_BAD_PARAMETER, "difficulty",
                        "No %s puzzle of size %d is %s. Ask for an easier or a larger one.",
                        api_variant_option.choices[recipe->variant], recipe->size,
                        difficulty_names[recipe->difficulty]);
    case BT_RECIPE_WRONG_DIFFICULTY:
        return api_fail(
            problem, API_BAD_PARAMETER, "difficulty",
            "A puzzle whose hardest step is %s is never %s. Leave out difficulty, or ask for %s.",
            technique->name, difficulty_names[recipe->difficulty],
            difficulty_names[bt_difficulty_of(technique->lowest)]);
    default:
        return api_check(problem, BT_INVALID);
    }
}

bool api_recipe_from_call(api_call *call, bt_recipe *recipe) {
    *recipe = (bt_recipe){
        .size = (int)api_integer(call, &api_recipe_size_option),
        .variant = (bt_variant)api_integer(call, &api_variant_option),
        .symmetry = (bt_symmetry)api_integer(call, &api_symmetry_option),
        .unrated = !api_integer(call, &api_rate_option),
        .has_difficulty = api_given(call, &api_difficulty_option),
        .has_technique = api_given(call, &api_technique_option),
        .difficulty = (bt_difficulty)api_integer(call, &api_difficulty_option),
        .technique = (bt_technique)api_integer(call, &api_technique_option),
        .count = (size_t)api_integer(call, &api_generator_count_option),
    };
    return api_generator_seed(call, &recipe->seed) && check(recipe, &call->problem);
}

bool api_refuse_recipe(api_call *call, const void *refused, uint64_t attempts) {
    const bt_recipe *recipe = refused;
    const char *field = recipe->has_technique ? "technique" : "difficulty";
    return api_fail(&call->problem, API_BAD_PARAMETER, field,
                    "None of %" PRIu64
                    " %s puzzles of size %d had this %s. Ask for another, or for a larger size.",
                    attempts, api_variant_option.choices[recipe->variant], recipe->size, field);
}
