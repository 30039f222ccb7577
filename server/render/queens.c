#include "render/queens.h"

#include <inttypes.h>
#include <stdio.h>

#include "render/grid.h"
#include "render/svg.h"

enum {
    CELL = RENDER_CELL,
    MARGIN = 100,
    LIGHT_COLOUR = 0xf3eee2,
    DARK_COLOUR = 0xcfc3a8,
    FOUND_COLOUR = 0x1d4ed8,
    TICKS_PER_SHAPE = 300,
};

/* Dark rows and dark columns, which cancel where they cross. */
static void draw_chequers(int n, api_buffer *out) {
    buffer_printf(out, "<path fill=\"#%06x\" fill-rule=\"evenodd\" d=\"", DARK_COLOUR);
    for (int line = 1; line < n; line += 2)
        buffer_printf(out, "M0 %dh%dv%dH0zM%d 0v%dh%dV0z", line * CELL, n * CELL, CELL, line * CELL,
                      n * CELL, CELL);
    buffer_add_text(out, "\"/>\n");
}

/* Thick borders tell the regions apart, so a colour may come round again. */
static void draw_regions(render_canvas *canvas, const render_queens *board) {
    static const render_colour tints[] = {0xfbd5b5, 0xbfdcf5, 0xc9e8c0, 0xe3cff2,
                                          0xfcefb0, 0xf7c6cc, 0xbce8e2, 0xdcdfe5,
                                          0xe2e9a8, 0xe6d3bd, 0xc8ccf7};
    uint8_t regions[RENDER_MAX_OUTLINED * RENDER_MAX_OUTLINED];
    int n = board->n;
    for (int cell = 0; cell < n * n; cell++) {
        regions[cell] = (uint8_t)board->square_at(board->context, cell / n, cell % n).region;
        canvas->driver->fill(canvas, tints[regions[cell] % (sizeof tints / sizeof *tints)],
                             (render_box){cell % n * CELL, cell / n * CELL, CELL, CELL});
    }
    render_regions(canvas, n, regions);
}

static void draw_queen(int row, int column, render_colour colour, api_buffer *out) {
    buffer_printf(out, "<use href=\"#queen\" x=\"%d\" y=\"%d\" color=\"#%06x\"/>\n", column * CELL,
                  row * CELL, colour);
}

static void draw_square(render_svg *svg, const render_queens *board, int row, int column) {
    render_canvas *canvas = &svg->canvas;
    render_square square = board->square_at(board->context, row, column);
    int x = column * CELL, y = row * CELL, near = 32, far = CELL - near;
    if (square.blocked)
        canvas->driver->stroke(canvas, (render_pen){RENDER_PENCIL, 7, 0},
                               (render_line[]){{x + near, y + near, x + far, y + far},
                                               {x + near, y + far, x + far, y + near}},
                               2);
    if (square.placed)
        draw_queen(row, column, RENDER_INK, svg->out);
    if (board->has_weights) {
        char weight[24];
        int length = snprintf(weight, sizeof weight, "%" PRId64, square.weight);
        render_font font = {RENDER_INK, length < 8 ? 19 : 150 / length, false, RENDER_END};
        canvas->driver->write(canvas, font, &(render_text){x + CELL - 6, y + CELL - 5, weight}, 1);
    }
}

bt_status render_queens_as_svg(const render_queens *board, bt_budget *budget, api_buffer *out) {
    int n = board->n, side = n < 8 ? n * 280 : n < 32 ? 2250 : 4500;
    if (!bt_budget_spend(budget, (uint64_t)(TICKS_PER_SHAPE * n * (board->square_at ? n : 1))))
        return BT_STOPPED;
    char name[48];
    snprintf(name, sizeof name, "%d queens%s", n, board->columns ? "" : ": no solution");
    render_svg svg = render_svg_open(name, out);
    render_canvas *canvas = &svg.canvas;
    canvas->driver->page(canvas, side + 2 * MARGIN, side + 2 * MARGIN);
    buffer_add_text(out,
                    "<defs><path id=\"queen\" fill=\"currentColor\" stroke=\"currentColor\" "
                    "stroke-width=\"4\" stroke-linejoin=\"round\" "
                    "d=\"M27 62 19 29 37 45 50 20 63 45 81 29 73 62zM28 70h44v5H28z\"/></defs>\n");
    canvas->driver->fill(canvas, RENDER_INK,
                         (render_box){MARGIN - 8, MARGIN - 8, side + 16, side + 16});
    canvas->driver->enter(canvas, MARGIN, MARGIN, (double)side / (n * CELL));
    canvas->driver->fill(canvas, LIGHT_COLOUR, (render_box){0, 0, n * CELL, n * CELL});
    if (board->square_at && board->has_regions)
        draw_regions(canvas, board);
    else
        draw_chequers(n, out);
    for (int cell = 0; board->square_at && cell < n * n; cell++)
        draw_square(&svg, board, cell / n, cell % n);
    for (int row = 0; board->columns && row < n; row++) {
        int column = (int)board->columns[row];
        if (!board->square_at || !board->square_at(board->context, row, column).placed)
            draw_queen(row, column, FOUND_COLOUR, out);
    }
    canvas->driver->leave(canvas);
    render_svg_close(&svg);
    return BT_OK;
}
