/* A board of queens as an SVG picture, and a level as a figure for books. */
#ifndef RENDER_QUEENS_H
#define RENDER_QUEENS_H

#include "backtrack/queens.h"
#include "render/figure.h"

typedef struct render_square {
    bool blocked;
    bool placed; /* The request put a queen here. */
    int region;  /* From 0. */
    int64_t weight;
} render_square;

typedef struct render_queens {
    int n, stars;
    const uint32_t *columns; /* `stars` for each row; NULL draws the board without a solution. */
    /* NULL for a plain board. With it, n is at most 64. */
    render_square (*square_at)(const void *context, int row, int column);
    const void *context;
    bool has_regions, has_weights;
} render_queens;

bt_status render_queens_as_svg(const render_queens *board, bt_budget *budget, api_buffer *out);

/* Each of the sets has a word for each row and a bit for each column. */
typedef struct render_level {
    int n, stars;
    uint8_t regions[BT_QUEENS_MAX_LEVEL * BT_QUEENS_MAX_LEVEL];
    uint32_t blocked[BT_QUEENS_MAX_LEVEL], placed[BT_QUEENS_MAX_LEVEL];
    uint32_t solution[BT_QUEENS_MAX_LEVEL];
} render_level;

/* The board has regions and at most BT_QUEENS_MAX_LEVEL rows. `solution` may be NULL. */
void render_level_init(render_level *level, const bt_queens_board *board, const int *solution);

/* Draws a render_level. */
const render_kind *render_level_kind(int stars);

#endif
