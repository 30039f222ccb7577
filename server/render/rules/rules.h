/* A Sudoku's rules as players know them, drawn from the table in looks.c. */
#ifndef RENDER_RULES_H
#define RENDER_RULES_H

#include "backtrack/sudoku_text.h"
#include "render/figure.h"

/* Draws the rules of a well-formed puzzle and, with `grid`, the grid's lines between those that
 * lie under and over them. */
void render_rules(render_canvas *canvas, const bt_sudoku *puzzle,
                  const bt_sudoku_alphabet *alphabet, bool grid);

/* Whether some rule writes in the corners of cells. */
bool render_rules_take_corners(const bt_sudoku *puzzle);

/* Writes a caption for each type that is used, and returns their number. */
int render_rules_explain(const bt_sudoku *puzzle, render_caption *captions);

#endif
