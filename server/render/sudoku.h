/* A Sudoku as a figure. */
#ifndef RENDER_SUDOKU_H
#define RENDER_SUDOKU_H

#include "backtrack/sudoku_text.h"
#include "render/figure.h"

typedef struct render_entry {
    const bt_sudoku *puzzle;
    const uint8_t *solution;            /* Read only if the book has solutions. */
    const bt_sudoku_alphabet *alphabet; /* NULL for the usual one. */
    const char *label;                  /* Such as its difficulty, or NULL. */
} render_entry;

/* Each draws a render_entry. The first has the givens in bold and, in the other cells, the solution
 * or pencil marks. The second leaves out all values, and the third the grid's lines too. */
extern const render_kind render_sudoku, render_sudoku_board, render_sudoku_rules;

#endif
