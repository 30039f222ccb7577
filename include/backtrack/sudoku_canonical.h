/* One name for all the classic puzzles that are the same but for their presentation. */
#ifndef BACKTRACK_SUDOKU_CANONICAL_H
#define BACKTRACK_SUDOKU_CANONICAL_H

#include "backtrack/budget.h"

/* Finds the least grid, in reading order with blanks as 0, that `cells` can become by renaming the
 * digits, transposing, and reordering bands, stacks and the lines within each. The puzzle need not
 * have a solution. Returns BT_INVALID if a value is above 9 or two givens clash. */
bt_status bt_sudoku_canonical(const uint8_t cells[81], bt_budget *budget, uint8_t canonical[81]);

#endif
