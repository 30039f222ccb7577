#include "render/shapes.h"

#include <math.h>
#include <sys/param.h>

render_point render_toward(render_point from, render_point to, int ahead, int aside) {
    double x = to.x - from.x, y = to.y - from.y, length = sqrt(x * x + y * y);
    if (length == 0)
        return from;
    return (render_point){from.x + (int)lround((x * ahead - y * aside) / length),
                          from.y + (int)lround((y * ahead + x * aside) / length)};
}

int render_small_size(const render_canvas *canvas, int usual, int largest) {
    return MIN(MAX(usual, canvas->smallest_text), largest);
}

void render_centred(render_canvas *canvas, render_font font, render_point centre,
                    const char *text) {
    font.anchor = RENDER_MIDDLE;
    canvas->driver->write(canvas, font,
                          &(render_text){centre.x, render_baseline(centre.y, font.size), text}, 1);
}

void render_chevron(render_canvas *canvas, render_pen pen, render_point behind, render_point tip,
                    int length) {
    render_point points[] = {render_toward(tip, behind, length, -length), tip,
                             render_toward(tip, behind, length, length)};
    pen.dash = 0;
    canvas->driver->polyline(canvas, pen, points, 3);
}

void render_put(render_canvas *canvas, render_token token, render_point centre) {
    enum { MOST_CORNERS = 6 };
    /* In hundredths of the radius. */
    static const struct {
        int count;
        render_point corners[MOST_CORNERS];
    } polygons[] = {
        [RENDER_SQUARE] = {4, {{-100, -100}, {100, -100}, {100, 100}, {-100, 100}}},
        [RENDER_DIAMOND] = {4, {{0, -100}, {100, 0}, {0, 100}, {-100, 0}}},
        [RENDER_HEXAGON] = {6, {{-50, -87}, {50, -87}, {100, 0}, {50, 87}, {-50, 87}, {-100, 0}}},
        [RENDER_TRIANGLE] = {3, {{0, -100}, {100, 75}, {-100, 75}}},
        [RENDER_BAR_BELOW] = {4, {{-80, 82}, {80, 82}, {80, 100}, {-80, 100}}},
        [RENDER_BAR_BESIDE] = {4, {{82, -80}, {100, -80}, {100, 80}, {82, 80}}},
    };
    if (token.form == RENDER_CIRCLE)
        canvas->driver->circle(canvas, token.paint, centre, token.radius);
    render_point corners[MOST_CORNERS];
    int count = polygons[token.form].count;
    for (int index = 0; index < count; index++) {
        render_point corner = polygons[token.form].corners[index];
        corners[index] = (render_point){centre.x + corner.x * token.radius / 100,
                                        centre.y + corner.y * token.radius / 100};
    }
    if (count)
        canvas->driver->polygon(canvas, token.paint, corners, count);
}
