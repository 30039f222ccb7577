/* A figure alone on a clear SVG sheet, for a page to lay under or over a board of its own. */
#ifndef RENDER_LAYER_H
#define RENDER_LAYER_H

#include "backtrack/sudoku.h"
#include "render/book.h"

/* Draws a book's first figure, which shows this puzzle. The sheet's units are the
 * figure's, and its margin is the same whole number of cells all round: one, or more if the figure
 * needs it. The captions become its description, and its metadata says if the marks are crowded. */
bt_status render_layer_as_svg(const render_book *book, const bt_sudoku *puzzle, bt_budget *budget,
                              api_buffer *out);

#endif
