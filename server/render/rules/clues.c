/* Rules that are a number outside the grid, beside the first of their cells. */
#include <sys/param.h>

#include "render/rules/look.h"
#include "render/text.h"

enum { CELL = RENDER_CELL, RINGS = RENDER_CLUE_RINGS };

/* The step from one of the rule's cells to the next, in cells. A diagonal of one cell cuts across
 * a corner of the grid. */
static render_point step_of(const bt_rule *rule, int size) {
    int row = rule->cells[0] / size, column = rule->cells[0] % size;
    if (rule->cell_count == 1)
        return (render_point){column ? 1 : -1, row ? -1 : 1};
    return (render_point){rule->cells[1] % size - column, rule->cells[1] / size - row};
}

/* The middle of the first free square behind the rule's cells. */
static render_point take_place(render_scene *scene, int cell, render_point step) {
    int row = cell / scene->size - step.y, column = cell % scene->size - step.x;
    for (int ring = 1; ring < RINGS && scene->has_clue[row + RINGS][column + RINGS]; ring++) {
        row -= step.y;
        column -= step.x;
    }
    scene->has_clue[row + RINGS][column + RINGS] = true;
    return (render_point){column * CELL + CELL / 2, row * CELL + CELL / 2};
}

static void draw_clue(render_scene *scene, const bt_rule *rule) {
    render_canvas *canvas = scene->canvas;
    const render_look *look = scene->look;
    render_point step = step_of(rule, scene->size),
                 centre = take_place(scene, rule->cells[0], step);
    render_put(canvas, look->token, centre);
    if (look->pen.width) {
        render_point arrow[] = {{centre.x + 23 * step.x, centre.y + 23 * step.y},
                                {centre.x + 44 * step.x, centre.y + 44 * step.y}};
        canvas->driver->polyline(canvas, look->pen, arrow, 2);
        render_chevron(canvas, look->pen, arrow[0], arrow[1], 9);
        centre = (render_point){centre.x - 4 * step.x, centre.y - 4 * step.y};
    }
    render_number_text text;
    render_shown_value(rule, scene->size, text);
    int size =
        strlen(text) > 2 ? render_small_size(canvas, 36, 42) : render_small_size(canvas, 44, 52);
    if (*text)
        render_centred(canvas, (render_font){RENDER_INK, size, true, RENDER_MIDDLE}, centre, text);
}

const render_painter render_as_clue = {.over = draw_clue, .sample = RENDER_ROW_CLUE};
const render_painter render_as_diagonal_clue = {.over = draw_clue, .sample = RENDER_DIAGONAL_CLUE};
