/* Replays the views of a step by the meaning that docs/hints.md gives them. */
#ifndef TESTS_SUPPORT_VIEW_CHECKER_H
#define TESTS_SUPPORT_VIEW_CHECKER_H

#include "backtrack/sudoku_logic.h"
#include "support/set_logic.h"

/* Returns NULL if the views prove all that the step concludes, and else says what is wrong.
 * `position` has the candidates of the empty cells and the values of the others. */
const char *check_views(const bt_sudoku *puzzle, const candidate_set *position, const bt_step *step,
                        const bt_view *views, int view_count);

#endif
