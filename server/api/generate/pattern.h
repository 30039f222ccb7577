/* The option `pattern`: a grid that marks where the givens stand. */
#ifndef API_GENERATE_PATTERN_H
#define API_GENERATE_PATTERN_H

#include "api/call.h"
#include "backtrack/sudoku_generator.h"

extern const api_option api_pattern_option;

/* Sets the recipe's `pattern`, which lasts as long as the call, and its `size` to the pattern's. */
bool api_read_pattern(api_call *call, bt_recipe *recipe);

#endif
