/* Lays lines, marks and outside clues on a solution, in the ways of rules/proposal.h. */
#ifndef BT_SUDOKU_GENERATE_CLUES_H
#define BT_SUDOKU_GENERATE_CLUES_H

#include "core/random.h"
#include "sudoku/generate/plan.h"

/* Adds clues of each of the plan's rows to the puzzle's rules: the usual number or, if it is to be
 * `generous`, twice as many. No two share a cell of a line, a border or a place outside the grid,
 * and no lines cross. */
void bt_lay_clues(const bt_plan *plan, bt_generated *made, bt_random *random, bool generous);

/* Lists the numbers below `count` in random order. */
void bt_shuffle(bt_random *random, int *order, int count);

#endif
