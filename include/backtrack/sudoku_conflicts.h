/* The rules that the filled cells of a Sudoku already break. */
#ifndef BACKTRACK_SUDOKU_CONFLICTS_H
#define BACKTRACK_SUDOKU_CONFLICTS_H

#include "backtrack/sudoku.h"

/* Either one value that stands in several cells of a unit, or a cage that cannot reach its sum. */
typedef struct bt_sudoku_conflict {
    const char *unit; /* "row", "column", "box", "region", "diagonal" or "cage". */
    int value;        /* The repeated value, or 0 for a wrong sum. */
    int sum, total;   /* What the unit must add up to, and what its filled cells do. */
    int cell_count;
    uint16_t cells[BT_SUDOKU_MAX_SIZE]; /* Those with the value, or the cage's filled ones. */
} bt_sudoku_conflict;

typedef void bt_sudoku_conflict_visitor(void *context, const bt_sudoku_conflict *conflict);

/* Counts the conflicts among `cells` under the rules of a well-formed puzzle, and shows each to
 * `visit` unless that is NULL: rows first, then columns, boxes or regions, diagonals and cages.
 * A cage's sum is wrong when the cage is full and misses it, or is not and has used it up. */
int bt_sudoku_conflicts(const bt_sudoku *puzzle, const uint8_t *cells,
                        bt_sudoku_conflict_visitor *visit, void *context);

#endif
