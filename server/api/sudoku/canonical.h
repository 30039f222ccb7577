#ifndef API_SUDOKU_CANONICAL_H
#define API_SUDOKU_CANONICAL_H

#include "api/call.h"

/* Finds a puzzle's canonical form, of at most 81 cells, or records why it has none. */
bool api_find_canonical(api_call *call, const bt_sudoku *puzzle, uint8_t *canonical);

#endif
