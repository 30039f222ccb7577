/* A puzzle of any kind, as a book sees it: something that draws and explains itself. Its lengths
 * are in its own frame, where a cell is RENDER_CELL units wide. */
#ifndef RENDER_FIGURE_H
#define RENDER_FIGURE_H

#include "render/canvas.h"

enum { RENDER_MAX_CAPTIONS = 96, RENDER_KEY_WIDTH = 240, RENDER_KEY_HEIGHT = 80 };

/* Words under a puzzle that say what a part of its drawing means. */
typedef struct render_caption {
    const char *text;
    char room[360]; /* For `text` to point into, if it has to be put together. */
    /* Optional: draws a sample of that part, without text, in RENDER_KEY_WIDTH by _HEIGHT. */
    void (*draw_key)(render_canvas *canvas, int key);
    int key;
} render_caption;

typedef struct render_kind {
    const char *name; /* The title of a book that is given none. */
    /* Draws shapes and text, but no pages or frames. It is called several times. */
    void (*draw)(render_canvas *canvas, const void *puzzle, bool solved);
    /* Optional: writes up to RENDER_MAX_CAPTIONS, and returns their number. */
    int (*explain)(const void *puzzle, render_caption *captions);
    bool has_no_solution; /* A book of these has no solutions at the back. */
} render_kind;

typedef struct render_figure {
    const render_kind *kind;
    const void *puzzle;
    const char *label; /* Such as its difficulty, or NULL. */
} render_figure;

#endif
