/* Views for pages. An explainer marks what it says as it says it; docs/hints.md states what each
 * role claims. */
#ifndef BT_LOGIC_MARKS_H
#define BT_LOGIC_MARKS_H

#include "sudoku/logic/board.h"

enum { NO_UNIT = -1 };

/* Starts another view, and returns its index. The first needs no call. */
static inline int open_view(bt_logic *logic) {
    return bt_views_open(&logic->views, -1, -1);
}

/* Starts a view that helps to prove a mark of a finished one. */
static inline int open_nested_view(bt_logic *logic, int parent, int proves) {
    return bt_views_open(&logic->views, parent, proves);
}

/* Adds a mark to the last view, and returns its index there. `cells` may be NULL, `values` 0 and
 * `unit` NO_UNIT. */
int bt_mark_cells(bt_logic *logic, bt_role role, const cell_set *cells, uint32_t values, int unit);
int bt_mark_cell(bt_logic *logic, bt_role role, int cell, uint32_t values, int unit);

/* Marks cells that each hold one of their candidates. */
int bt_mark_candidates(bt_logic *logic, bt_role role, const cell_set *cells);

/* Marks a house as a base, with the places that it has for `values`. */
int bt_mark_places(bt_logic *logic, int house, uint32_t values);

/* Marks a primitive as a pattern: its rule or, for a derived sum, what that is derived from. */
void bt_mark_rule(bt_logic *logic, int index);

static inline void link_marks(bt_logic *logic, int from, int to, bt_link_kind kind) {
    bt_views_link(&logic->views, from, to, kind);
}

#endif
