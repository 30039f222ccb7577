/* The rules that the filled cells of a Sudoku already break. */
#ifndef BACKTRACK_SUDOKU_CONFLICTS_H
#define BACKTRACK_SUDOKU_CONFLICTS_H

#include "backtrack/sudoku.h"

/* Filled cells that break one rule together. */
typedef struct bt_sudoku_conflict {
    const char *unit; /* "row", "column", "box", "region", or the name of a rule's type. */
    int value;        /* A value that is repeated and may not be; else 0. */
    /* If plain values miss a sum: what they must add up to, and what the filled ones do. Else 0. */
    int sum, total;
    int cell_count;
    uint16_t cells[BT_SUDOKU_MAX_CELLS]; /* In reading order. */
    int rule;                            /* Its index in the puzzle's `rules`, or -1. */
} bt_sudoku_conflict;

typedef void bt_sudoku_conflict_visitor(void *context, const bt_sudoku_conflict *conflict);

/* Shows each conflict among `cells` under the rules of a well-formed puzzle: rows first, then
 * columns, boxes or regions, diagonals, cages and the further rules. A sum is wrong when it is full
 * and misses its total, or is not and has used it up. A full grid has a conflict unless it obeys
 * every rule. */
bt_status bt_sudoku_find_conflicts(const bt_sudoku *puzzle, const uint8_t *cells,
                                   bt_sudoku_conflict_visitor *visit, void *context,
                                   bt_budget *budget);

/* The same with no budget, and `visit` may be NULL. Returns their number, or -1 on a failure. */
int bt_sudoku_conflicts(const bt_sudoku *puzzle, const uint8_t *cells,
                        bt_sudoku_conflict_visitor *visit, void *context);

#endif
