/* What unique loops and the BUG share. Each is a deadly pattern, one that would give the puzzle a
 * second solution, and is kept from forming only by a few extra candidates: its guardians. One of
 * the guardians is therefore true.
 *
 * Proof: parts[0] is the pattern and `number` its pair, parts[1] the guardians' cells, `key_values`
 * their values, and `form` the way in which they are used, with units[0], parts[2] and `values` as
 * it needs. */
#ifndef BT_LOGIC_GUARDIANS_H
#define BT_LOGIC_GUARDIANS_H

#include "sudoku/logic/board.h"

enum { MAX_GUARDIANS = 2 * BT_SUDOKU_MAX_SIZE };

typedef struct bt_guardians {
    bt_technique technique;
    int lone_rating, rating; /* With the guardians in one cell, and in several. */
    cell_set pattern;
    uint32_t pair; /* The two values of a loop or a rectangle. */
    int count;
    int cells[MAX_GUARDIANS];
    uint32_t extras[MAX_GUARDIANS];
} bt_guardians;

/* Whether every rule that holds with the two values of `pair` in these cells, and with no value
 * twice in a house, would still hold if they traded places. */
bool bt_can_trade(const bt_logic *logic, const cell_set *cells, uint32_t pair);

/* Records the easiest step that the guardians allow, if it is easier than the one recorded. */
void bt_use_guardians(bt_logic *logic, const bt_guardians *guardians);

/* Goes on from a sentence that describes the pattern, and from marks on it and its guardians. */
void bt_explain_guardians(bt_logic *logic);

/* Marks cells in which two values could trade places, and their other candidates as fins. */
void bt_mark_deadly_pair(bt_logic *logic, const cell_set *cells, uint32_t pair);

#endif
