#include "render/grid.h"

enum { CELL = RENDER_CELL, RULE_COLOUR = 0x8b929e };

/* Whether a thick line runs along grid line `line` for the length of cell `step`. */
static bool is_border(int size, const uint8_t *regions, bool across, int line, int step) {
    if (step == size)
        return false;
    int cell = across ? line * size + step : step * size + line;
    return line == 0 || line == size || regions[cell] != regions[cell - (across ? size : 1)];
}

static render_line along(bool across, int line, int from, int to) {
    return across ? (render_line){from * CELL, line * CELL, to * CELL, line * CELL}
                  : (render_line){line * CELL, from * CELL, line * CELL, to * CELL};
}

void render_regions(render_canvas *canvas, int size, const uint8_t *regions) {
    render_line lines[(RENDER_MAX_OUTLINED + 1) * RENDER_MAX_OUTLINED];
    int count = 0;
    for (int line = 1; line < size; line++)
        for (int across = 0; across < 2; across++)
            lines[count++] = along(across, line, 0, size);
    /* A larger grid is drawn smaller, so its lines are made wider. */
    if (count)
        canvas->driver->stroke(canvas, (render_pen){RULE_COLOUR, 1 + size / 8, 0}, lines, count);

    count = 0;
    for (int line = 0; line <= size; line++)
        for (int across = 0; across < 2; across++)
            for (int from = 0, to = 0; to <= size; to++) {
                if (is_border(size, regions, across, line, to))
                    continue;
                if (to > from)
                    lines[count++] = along(across, line, from, to);
                from = to + 1;
            }
    canvas->driver->stroke(canvas, (render_pen){RENDER_INK, 3 + size / 3, 0}, lines, count);
}
