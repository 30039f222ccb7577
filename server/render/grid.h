/* One grid, drawn in a frame whose cells are RENDER_CELL units wide. */
#ifndef RENDER_GRID_H
#define RENDER_GRID_H

#include "backtrack/sudoku_text.h"
#include "render/figure.h"

enum { RENDER_MAX_OUTLINED = 64 };

/* The thin lines between cells, and thick ones round the grid and between regions. `regions` has a
 * label for each cell, and `size` is at most RENDER_MAX_OUTLINED. */
void render_regions(render_canvas *canvas, int size, const uint8_t *regions);

typedef struct render_entry {
    const bt_sudoku *puzzle;
    const uint8_t *solution;            /* Read only if the book has solutions. */
    const bt_sudoku_alphabet *alphabet; /* NULL for the usual one. */
    const char *label;                  /* Such as its difficulty, or NULL. */
} render_entry;

/* Draws a render_entry: the givens in bold and, in the other cells, the solution or pencil marks.
 */
extern const render_kind render_sudoku;

#endif
