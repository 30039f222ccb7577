/* One grid, drawn in a frame whose cells are RENDER_CELL units wide. */
#ifndef RENDER_GRID_H
#define RENDER_GRID_H

#include "backtrack/sudoku_text.h"
#include "render/canvas.h"

enum { RENDER_MAX_OUTLINED = 64 };

/* The thin lines between cells, and thick ones round the grid and between regions. `regions` has a
 * label for each cell, and `size` is at most RENDER_MAX_OUTLINED. */
void render_regions(render_canvas *canvas, int size, const uint8_t *regions);

/* The givens in bold and, in the other cells, `solution` or, if that is NULL, any pencil marks. */
void render_sudoku(render_canvas *canvas, const bt_sudoku *puzzle, const uint8_t *solution,
                   const bt_sudoku_alphabet *alphabet);

#endif
