/* Finds a figure's extent by drawing it on a canvas that only takes note. */
#ifndef RENDER_MEASURE_H
#define RENDER_MEASURE_H

#include "render/figure.h"

typedef struct render_extent {
    render_box box; /* What it covers. Clues outside a grid lie left of and above the origin. */
    /* The size of its smallest font, or 0 if it has no text. If that font grows to the canvas's
     * `smallest_text`, this is the largest that it can become. */
    int smallest_text;
    int shapes; /* About how many shapes and texts it has, for the budget. */
} render_extent;

/* The widths of pens are left out, so a bare grid covers exactly its cells. */
render_extent render_measure(const render_figure *figure, bool solved);

#endif
