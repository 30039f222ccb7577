/* The lines of a grid, drawn in a frame whose cells are RENDER_CELL units wide. */
#ifndef RENDER_GRID_H
#define RENDER_GRID_H

#include "render/canvas.h"

enum { RENDER_MAX_OUTLINED = 64 };

/* The thin lines between cells, and thick ones round the grid and between regions. `regions` has a
 * label for each cell, and `size` is at most RENDER_MAX_OUTLINED. */
void render_regions(render_canvas *canvas, int size, const uint8_t *regions);

#endif
