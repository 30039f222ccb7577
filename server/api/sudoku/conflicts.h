/* The replies and errors for a Sudoku that breaks its rules or lacks a single solution. */
#ifndef API_SUDOKU_CONFLICTS_H
#define API_SUDOKU_CONFLICTS_H

#include "api/problem.h"
#include "backtrack/sudoku.h"

/* Writes the member `conflicts` for `cells` into an open object. Once the budget has ended, this
 * and the functions below still get a moment, which is enough for all but the heaviest rules. */
bt_status api_write_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells,
                              bt_budget *budget);

/* Writes a sentence for each conflict among `cells`, each followed by `ending`. */
bt_status api_describe_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells,
                                 char ending, bt_budget *budget);

/* Like api_check, for any call of the library on `puzzle`; but it names a rule that is too large.
 */
bool api_check_rules(const bt_sudoku *puzzle, bt_status status, bt_budget *budget,
                     api_problem *problem);

/* Clears *obeys if `cells` break a rule. Returns false after recording a problem. */
bool api_obeys_rules(const bt_sudoku *puzzle, const uint8_t *cells, bool *obeys, bt_budget *budget,
                     api_problem *problem);

/* Returns true if no givens clash; else records the problem `conflict`. It lowers the rules, so
 * call it once a search has found no solution. */
bool api_check_givens(const bt_sudoku *puzzle, bt_budget *budget, api_problem *problem);

/* Like api_check_rules, for a search; but givens that clash are the problem. */
bool api_check_search(const bt_sudoku *puzzle, bt_status status, const bt_sudoku_result *result,
                      bt_budget *budget, api_problem *problem);

/* Finds the puzzle's one solution, or records `conflict`, `not_unique` or the budget's problem. */
bool api_solve_uniquely(const bt_sudoku *puzzle, bt_budget *budget, bt_sudoku_result *result,
                        api_problem *problem);

#endif
