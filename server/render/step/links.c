#include "render/step/links.h"

#include <limits.h>
#include <math.h>
#include <sys/param.h>

#include "render/shapes.h"

enum { CURVE_POINTS = 17, LEAST_BOW = 45, MOST_BOW = 80 };

static bool is_in_chain(const bt_mark *mark) {
    return mark->role == BT_ROLE_ON || mark->role == BT_ROLE_OFF;
}

uint32_t render_marked_in(const bt_sudoku *puzzle, const bt_mark *mark, int cell) {
    if (puzzle->cells[cell])
        return 0;
    return puzzle->has_candidates ? mark->values & puzzle->candidates[cell] : mark->values;
}

render_pen render_link_pen(bt_link_kind kind) {
    return (render_pen){0xb42318, 3, kind == BT_LINK_WEAK ? 7 : 0};
}

static int distance(render_point one, render_point other) {
    int x = one.x - other.x, y = one.y - other.y;
    return (int)sqrt(x * x + y * y);
}

/* The mark's candidate that is nearest to `target`, of the values in `wanted` if it has any. A mark
 * without candidates offers the middles of its cells. */
static render_point nearest(const render_values *values, const bt_mark *mark, uint32_t wanted,
                            render_point target) {
    render_point best = target;
    int least = INT_MAX;
    for (const int *cell = mark->cells; cell < mark->cells + mark->cell_count; cell++) {
        uint32_t marked = render_marked_in(values->puzzle, mark, *cell);
        int penalty = marked & wanted ? 0 : BT_SUDOKU_MAX_CELLS * RENDER_CELL;
        marked = marked & wanted ? marked & wanted : marked;
        do {
            render_point place = marked ? render_place_of(values, *cell, __builtin_ctz(marked) + 1)
                                        : render_centre(values->puzzle->size, *cell);
            if (penalty + distance(place, target) < least) {
                least = penalty + distance(place, target);
                best = place;
            }
        } while (marked &= marked - 1);
    }
    return best;
}

/* A link bows to one side, so that it runs past the candidates that are in line with its ends. */
static void draw_curve(const render_values *values, render_pen pen, render_point from,
                       render_point to, bool has_head) {
    int length = distance(from, to), rim = values->pitch / 2 + 1;
    render_point pull =
        render_toward(from, to, length / 2, -MIN(MAX(length / 5, LEAST_BOW), MOST_BOW));
    from = render_toward(from, pull, rim, 0);
    to = render_toward(to, pull, rim, 0);
    render_point points[CURVE_POINTS];
    for (int done = 0, whole = CURVE_POINTS - 1; done <= whole; done++) {
        int left = whole - done, weights[] = {left * left, 2 * left * done, done * done},
            sum = whole * whole;
        points[done] = (render_point){
            (from.x * weights[0] + pull.x * weights[1] + to.x * weights[2] + sum / 2) / sum,
            (from.y * weights[0] + pull.y * weights[1] + to.y * weights[2] + sum / 2) / sum};
    }
    render_canvas *canvas = values->canvas;
    canvas->driver->polyline(canvas, pen, points, CURVE_POINTS);
    render_point head[] = {to, render_toward(to, pull, 12, 6), render_toward(to, pull, 12, -6)};
    if (has_head)
        canvas->driver->polygon(canvas, (render_paint){pen.colour, {0}}, head, 3);
}

void render_links(const render_values *values, const bt_view *view) {
    for (const bt_view_link *link = view->links; link < view->links + view->link_count; link++) {
        const bt_mark *from = &view->marks[link->from], *to = &view->marks[link->to];
        if (!from->cell_count || !to->cell_count)
            continue;
        uint32_t shared = from->values & to->values;
        render_point start =
            nearest(values, from, shared, render_centre(values->puzzle->size, to->cells[0]));
        render_point end = nearest(values, to, shared, start);
        start = nearest(values, from, shared, end);
        if (distance(start, end))
            draw_curve(values, render_link_pen(link->kind), start, end,
                       is_in_chain(from) && is_in_chain(to));
    }
}
