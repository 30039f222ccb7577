/* A Sudoku's values in their cells, large or as pencil marks. */
#ifndef RENDER_VALUES_H
#define RENDER_VALUES_H

#include "backtrack/sudoku_text.h"
#include "render/canvas.h"

typedef struct render_values {
    render_canvas *canvas;
    const bt_sudoku *puzzle;
    char symbols[BT_SUDOKU_MAX_SIZE + 1][2];
    bool crowded; /* Rules write in the corners, so values are smaller and lower. */
    int side;     /* Each pencil mark has its place in a square of side × side. */
    int pitch;    /* From one place to the next. */
    int mark_size;
} render_values;

render_values render_values_for(render_canvas *canvas, const bt_sudoku *puzzle,
                                const bt_sudoku_alphabet *alphabet);

void render_givens(const render_values *values);

/* Writes those of `answers` that are neither 0 nor given. */
void render_answers(const render_values *values, const uint8_t *answers, render_colour colour);

/* The middle of a pencil mark. */
render_point render_place_of(const render_values *values, int cell, int value);

/* Bit v - 1 of `marks` stands for v. */
void render_pencil_marks(const render_values *values, int cell, uint32_t marks,
                         render_colour colour, bool bold);

#endif
