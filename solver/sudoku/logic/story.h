/* Tells one branch of a chain step, in a sentence and in a view, from one list of statements. */
#ifndef BT_LOGIC_STORY_H
#define BT_LOGIC_STORY_H

#include "sudoku/logic/graph.h"

/* Says "If ..., then .... " and marks the view that was opened last, which must be empty: mark i is
 * statement i. The first is the assumption, and each comes after those that it rests on.
 * A brief story passes over the offs that a player sees at once from the ons, but for `goal`. */
void bt_tell(bt_logic *logic, const bt_statement *statements, int count, bool is_brief, int goal);

/* Such a statement is marked with no unit, and needs a nested view of the sum. */
bool bt_is_by_derived_sum(const bt_logic *logic, bt_reason reason);

/* Says "r1c2 is 3" or "r1c2 is not 3". */
void bt_say_literal(bt_logic *logic, int literal);

/* Says that a candidate cannot be both on and off, as a clause. */
void bt_say_clash(bt_logic *logic, int candidate);

/* For some members of a group, by their bits in `slots`: says that they are all that it has left,
 * or marks them as the place where the cases part. */
void bt_say_group(bt_logic *logic, int group, uint32_t slots);
void bt_mark_group(bt_logic *logic, int group, uint32_t slots, bt_role role_of_cell);

#endif
