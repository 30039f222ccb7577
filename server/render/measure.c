#include "render/measure.h"

#include <limits.h>
#include <sys/param.h>

#include "render/text.h"

typedef struct {
    render_canvas canvas;
    int left, top, right, bottom;
    int smallest_text, shapes;
} gauge;

static void cover(render_canvas *canvas, int x, int y) {
    gauge *seen = (gauge *)canvas;
    seen->left = MIN(seen->left, x);
    seen->top = MIN(seen->top, y);
    seen->right = MAX(seen->right, x);
    seen->bottom = MAX(seen->bottom, y);
}

static void cover_shape(render_canvas *canvas, render_line corners) {
    cover(canvas, corners.from_x, corners.from_y);
    cover(canvas, corners.to_x, corners.to_y);
    ((gauge *)canvas)->shapes++;
}

static void fill(render_canvas *canvas, render_colour colour, render_box box) {
    (void)colour;
    cover_shape(canvas, (render_line){box.x, box.y, box.x + box.width, box.y + box.height});
}

static void stroke(render_canvas *canvas, render_pen pen, const render_line *lines, int count) {
    (void)pen;
    for (int index = 0; index < count; index++)
        cover_shape(canvas, lines[index]);
}

static void polyline(render_canvas *canvas, render_pen pen, const render_point *points, int count) {
    (void)pen;
    for (const render_point *point = points + 1; point < points + count; point++)
        cover_shape(canvas, (render_line){point[-1].x, point[-1].y, point->x, point->y});
}

static void polygon(render_canvas *canvas, render_paint paint, const render_point *corners,
                    int count) {
    polyline(canvas, paint.pen, corners, count);
}

static void circle(render_canvas *canvas, render_paint paint, render_point centre, int radius) {
    fill(canvas, paint.fill,
         (render_box){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius});
}

static void write_texts(render_canvas *canvas, render_font font, const render_text *texts,
                        int count) {
    gauge *seen = (gauge *)canvas;
    if (!seen->smallest_text || font.size < seen->smallest_text)
        seen->smallest_text = font.size;
    for (const render_text *text = texts; text < texts + count; text++) {
        int width = render_text_width(font, text->text),
            left = text->x - width * (int)font.anchor / 2;
        cover_shape(canvas, (render_line){left, text->baseline - font.size * 7 / 10, left + width,
                                          text->baseline});
    }
}

render_extent render_measure(const render_figure *figure, bool solved) {
    static const render_driver driver = {.fill = fill,
                                         .stroke = stroke,
                                         .polyline = polyline,
                                         .polygon = polygon,
                                         .circle = circle,
                                         .write = write_texts};
    /* On this canvas, every font that can grow is at its largest. */
    gauge seen = {.canvas = {&driver, .smallest_text = INT_MAX}};
    figure->kind->draw(&seen.canvas, figure->puzzle, solved);
    render_box box = {seen.left, seen.top, seen.right - seen.left, seen.bottom - seen.top};
    return (render_extent){box, seen.smallest_text, seen.shapes};
}
