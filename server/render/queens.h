/* A board of queens as an SVG picture. */
#ifndef RENDER_QUEENS_H
#define RENDER_QUEENS_H

#include "api/buffer.h"

typedef struct render_square {
    bool blocked;
    bool placed; /* The request put a queen here. */
    int region;  /* From 0. */
    int64_t weight;
} render_square;

typedef struct render_queens {
    int n;
    const uint32_t *columns; /* By row; NULL draws the board without a solution. */
    /* NULL for a plain board. With it, n is at most 64. */
    render_square (*square_at)(const void *context, int row, int column);
    const void *context;
    bool has_regions, has_weights;
} render_queens;

bt_status render_queens_as_svg(const render_queens *board, bt_budget *budget, api_buffer *out);

#endif
