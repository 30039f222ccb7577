/* Writes a puzzle's rules as a request would give them. */
#ifndef API_SUDOKU_OUTPUT_H
#define API_SUDOKU_OUTPUT_H

#include "api/buffer.h"
#include "backtrack/sudoku.h"

/* Writes the members `box_height` and `box_width` or `regions`, `diagonal`, `cages` and `rules`
 * into an open object. It leaves out those that have their defaults. */
void api_sudoku_write_rules(api_buffer *out, const bt_sudoku *puzzle);

#endif
