/* What follows from one assumption, and why. */
#ifndef BT_LOGIC_IMPLICATIONS_H
#define BT_LOGIC_IMPLICATIONS_H

#include "sudoku/logic/graph.h"

/* Fills the graph's trail and consequences, nearest first, with those no longer than `limit`.
 * A DYNAMIC walk ends at its first contradiction, and returns the candidate that is both on and
 * off; otherwise the result is -1. With ALL_LINKS it uses cages and rules too. */
int bt_follow(bt_logic *logic, int assumption, int links, int limit);

/* Lists in graph->ancestors the literals that `goal` and `other_goal` rest on, themselves
 * included, and marks them with graph->mark. Returns their number. */
int bt_list_ancestors(bt_logic *logic, int goal, int other_goal);

/* Tells the chains from the last assumption to the two goals, in a view of their own; see story.h.
 * Returns the number of its marks. */
int bt_tell_chain(bt_logic *logic, int links, int goal, int other_goal);

#endif
