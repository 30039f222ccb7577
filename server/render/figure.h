/* A puzzle of any kind, as a book sees it: something that measures and draws itself. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/canvas.h"

/* Lengths are in the figure's own frame, where a cell is RENDER_CELL units wide. */
typedef struct render_extent {
    render_box box;    /* What it covers. Clues outside a grid lie left of and above the origin. */
    int smallest_text; /* The size of its smallest font, or 0 if it has no text. */
    int shapes;        /* About how many shapes and texts it has, for the budget. */
} render_extent;

typedef struct render_kind {
    const char *name; /* The title of a book that is given none. */
    render_extent (*measure)(const void *puzzle, bool solved);
    void (*draw)(render_canvas *canvas, const void *puzzle, bool solved);
} render_kind;

typedef struct render_figure {
    const render_kind *kind;
    const void *puzzle;
    const char *label; /* Such as its difficulty, or NULL. */
} render_figure;

#endif
