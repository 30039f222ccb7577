/* Rules that are a mark in a cell, on the edge between two, or on the corner between four. */
#include <stdlib.h>
#include <sys/param.h>

#include "render/rules/look.h"

enum { CELL = RENDER_CELL };

/* ---- In cells ---- */

static void put_in_cells(render_scene *scene, const bt_rule *rule) {
    for (int index = 0; index < rule->cell_count; index++)
        render_put(scene->canvas, scene->look->token,
                   render_centre(scene->size, rule->cells[index]));
}

const render_painter render_in_cells = {put_in_cells, .sample = RENDER_ONE_CELL};

static void name_set(render_scene *scene, const bt_rule *rule) {
    if (scene->is_only)
        return;
    char name[4];
    render_take_name(scene, 'a', name);
    for (int index = 0; index < rule->cell_count; index++)
        render_footnote(scene, rule->cells[index], name);
}

const render_painter render_as_set = {put_in_cells, name_set, RENDER_ONE_CELL,
                                      .if_several = "Each letter is a set of its own."};

/* A small arrowhead at each side where the rule compares, pointing to the lower value. */
static void point_at_sides(render_scene *scene, const bt_rule *rule, bool outward) {
    static const render_point sides[] = {{0, -CELL}, {CELL, 0}, {0, CELL}, {-CELL, 0}};
    int size = scene->size;
    for (int index = 0; index < rule->cell_count; index++)
        for (const render_point *side = sides; side < sides + 4; side++) {
            render_point centre = render_centre(size, rule->cells[index]);
            render_point next = {centre.x + side->x, centre.y + side->y};
            if (MIN(next.x, next.y) < 0 || MAX(next.x, next.y) > size * CELL ||
                scene->cells[next.y / CELL * size + next.x / CELL].look == scene->look)
                continue;
            render_chevron(scene->canvas, scene->look->pen, outward ? centre : next,
                           render_toward(centre, next, outward ? 44 : 34, 0), 9);
        }
}

static void point_inward(render_scene *scene, const bt_rule *rule) {
    point_at_sides(scene, rule, false);
}

static void point_outward(render_scene *scene, const bt_rule *rule) {
    point_at_sides(scene, rule, true);
}

const render_painter render_as_minimum = {point_inward, .sample = RENDER_ONE_CELL};
const render_painter render_as_maximum = {point_outward, .sample = RENDER_ONE_CELL};

/* ---- On an edge ---- */

/* The middle of the edge between a rule's two cells or, if that is taken, a place beside it. */
static render_point place_on_edge(render_scene *scene, const bt_rule *rule) {
    int first = MIN(rule->cells[0], rule->cells[1]), second = MAX(rule->cells[0], rule->cells[1]);
    int earlier = scene->cells[first].edge_marks[second - first > 1]++;
    return render_toward(render_centre(scene->size, first), render_centre(scene->size, second),
                         CELL / 2, (int[]){0, 31, -31}[earlier % 3]);
}

static void draw_dot(render_scene *scene, const bt_rule *rule) {
    render_token dot = scene->look->token;
    render_point centre = place_on_edge(scene, rule);
    render_colour ink = dot.paint.fill == RENDER_PAPER ? RENDER_INK : RENDER_PAPER;
    render_font font = {ink, render_small_size(scene->canvas, 24, 38), true, RENDER_MIDDLE};
    render_number_text text;
    if (*render_shown_value(rule, scene->size, text))
        dot.radius = font.size * (text[1] ? 7 : 6) / 10;
    render_put(scene->canvas, dot, centre);
    if (*text)
        render_centred(scene->canvas, font, centre, text);
}

const render_painter render_as_dot = {.over = draw_dot, .sample = RENDER_EDGE};

static void clear_the_edge(render_scene *scene, render_point centre, int radius) {
    render_put(scene->canvas, (render_token){RENDER_CIRCLE, radius, {RENDER_PAPER, {0}}}, centre);
}

static void draw_numeral(render_scene *scene, const bt_rule *rule) {
    render_point centre = place_on_edge(scene, rule);
    render_font font = {RENDER_INK, render_small_size(scene->canvas, 34, 46), true, RENDER_MIDDLE};
    clear_the_edge(scene, centre, font.size / 2);
    render_centred(scene->canvas, font, centre, rule->value == 5 ? "V" : "X");
}

const render_painter render_as_numeral = {.over = draw_numeral};

static void draw_inequality(render_scene *scene, const bt_rule *rule) {
    render_point centre = place_on_edge(scene, rule);
    render_point greater = render_centre(scene->size, rule->cells[0]);
    render_point lesser = render_centre(scene->size, rule->cells[1]);
    render_point ahead = {centre.x + lesser.x - greater.x, centre.y + lesser.y - greater.y};
    clear_the_edge(scene, centre, 17);
    render_chevron(scene->canvas, scene->look->pen, centre, render_toward(centre, ahead, 7, 0), 13);
}

const render_painter render_as_inequality = {.over = draw_inequality, .sample = RENDER_EDGE};

/* ---- On a corner ---- */

static void draw_quadruple(render_scene *scene, const bt_rule *rule) {
    render_point centre = {0};
    for (int index = 0; index < rule->cell_count; index++) {
        render_point cell = render_centre(scene->size, rule->cells[index]);
        centre = (render_point){centre.x + cell.x, centre.y + cell.y};
    }
    centre = (render_point){centre.x / rule->cell_count, centre.y / rule->cell_count};
    render_font font = {RENDER_INK, render_small_size(scene->canvas, 25, 34), true, RENDER_MIDDLE};
    render_token circle = scene->look->token;
    circle.radius = MAX(circle.radius, font.size * 11 / 10);
    render_put(scene->canvas, circle, centre);

    /* Two values to a row. */
    bt_rule_list values = rule->lists[0];
    for (int index = 0; index < values.count; index++) {
        int in_row = MIN(2, values.count - index / 2 * 2), rows = (values.count + 1) / 2;
        render_point at = {centre.x + (2 * (index % 2) + 1 - in_row) * font.size * 34 / 100,
                           centre.y + (2 * (index / 2) + 1 - rows) * font.size * 43 / 100};
        char symbol[2] = "";
        bt_sudoku_print(&(uint8_t){(uint8_t)values.numbers[index]}, 1, scene->alphabet, symbol);
        render_centred(scene->canvas, font, at, symbol);
    }
}

const render_painter render_as_quadruple = {.over = draw_quadruple, .sample = RENDER_ONE_CELL};
