/* The options that say what to generate. */
#ifndef API_GENERATE_RECIPE_H
#define API_GENERATE_RECIPE_H

#include "api/generate/generator.h"
#include "backtrack/sudoku_generator.h"

extern const api_option api_difficulty_option, api_technique_option, api_symmetry_option,
    api_recipe_size_option, api_variant_option, api_rate_option;

#define API_RECIPE_OPTIONS                                                                         \
    &api_difficulty_option, &api_technique_option, &api_symmetry_option, &api_recipe_size_option,  \
        &api_variant_option, &api_rate_option

/* Reads a sound recipe, with a fresh seed unless one is given, or records the call's problem. */
bool api_recipe_from_call(api_call *call, bt_recipe *recipe);

/* Records that no draft fitted the `refused` recipe, and returns false. */
bool api_refuse_recipe(api_call *call, const void *refused, uint64_t attempts);

#endif
