/* The geometry and the small shapes that drawings on a grid are made of. */
#ifndef RENDER_SHAPES_H
#define RENDER_SHAPES_H

#include "render/canvas.h"

/* The middle of a cell, which is numbered row by row. */
static inline render_point render_centre(int size, int cell) {
    return (render_point){cell % size * RENDER_CELL + RENDER_CELL / 2,
                          cell / size * RENDER_CELL + RENDER_CELL / 2};
}

static inline render_box render_cell_box(int size, int cell) {
    return (render_box){cell % size * RENDER_CELL, cell / size * RENDER_CELL, RENDER_CELL,
                        RENDER_CELL};
}

static inline render_point render_midpoint(render_point one, render_point other) {
    return (render_point){(one.x + other.x) / 2, (one.y + other.y) / 2};
}

/* The point reached from `from` by going `ahead` toward `to`, and then `aside` to the right. */
render_point render_toward(render_point from, render_point to, int ahead, int aside);

/* The baseline that centres digits and capitals on the height `middle`. */
static inline int render_baseline(int middle, int font_size) {
    return middle + font_size * 355 / 1000;
}

/* The size for small text: `usual`, or up to `largest` where that is too small to read. */
int render_small_size(const render_canvas *canvas, int usual, int largest);

void render_centred(render_canvas *canvas, render_font font, render_point centre, const char *text);

/* An open arrowhead with its tip at `tip`, which points away from `behind`. */
void render_chevron(render_canvas *canvas, render_pen pen, render_point behind, render_point tip,
                    int length);

typedef enum render_form {
    RENDER_NO_TOKEN,
    RENDER_CIRCLE,
    RENDER_SQUARE,
    RENDER_DIAMOND,
    RENDER_HEXAGON,
    RENDER_TRIANGLE,
    RENDER_BAR_BELOW, /* Along one side of a square of that radius. */
    RENDER_BAR_BESIDE,
} render_form;

/* A shape that can be put anywhere. */
typedef struct render_token {
    render_form form;
    int radius;
    render_paint paint;
} render_token;

void render_put(render_canvas *canvas, render_token token, render_point centre);

#endif
