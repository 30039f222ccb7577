/* One attempt at a puzzle: fill a grid, lay its variants' clues on it, hide as much as keeps it
 * unique, then give some back until it is no harder than was asked for. */
#ifndef BT_SUDOKU_GENERATE_ATTEMPT_H
#define BT_SUDOKU_GENERATE_ATTEMPT_H

#include "sudoku/generate/draft.h"

/* Draws on the draft's `random` and `budget`, and says whether `made` fits the recipe. See the
 * draft's `status` too. */
bool bt_draft_attempt(bt_draft *draft);

#endif
