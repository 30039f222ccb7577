/* The replies and errors for a Sudoku that breaks its rules or lacks a single solution. */
#ifndef API_SUDOKU_CONFLICTS_H
#define API_SUDOKU_CONFLICTS_H

#include "api/problem.h"
#include "backtrack/sudoku.h"

/* Writes the member `conflicts` for `cells` into an open object. */
void api_write_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells);

/* Writes a sentence for each conflict among `cells`, each followed by `ending`. */
void api_describe_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells,
                            char ending);

/* Returns true if no givens clash; else records the problem `conflict`. It takes a few
 * microseconds, so call it once a search has found no solution. */
bool api_check_givens(const bt_sudoku *puzzle, api_problem *problem);

/* Like api_check, for a search that returned `status`; but givens that clash are the problem. */
bool api_check_search(const bt_sudoku *puzzle, bt_status status, const bt_sudoku_result *result,
                      api_problem *problem);

/* Finds the puzzle's one solution, or records `conflict`, `not_unique` or the budget's problem. */
bool api_solve_uniquely(const bt_sudoku *puzzle, bt_budget *budget, bt_sudoku_result *result,
                        api_problem *problem);

#endif
