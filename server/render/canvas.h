/* What a picture is drawn on: an SVG image or a PDF document.
 *
 * Coordinates are whole numbers, from the top left. On a page a unit is a tenth of a point; inside
 * a frame, a cell of a grid is RENDER_CELL units wide. A canvas remembers its first failure, so a
 * caller need not check each step.
 */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "api/buffer.h"

enum { RENDER_CELL = 100 };
enum { RENDER_MAX_LINE = 512 }; /* Bytes in one piece of text. */

typedef uint32_t render_colour; /* 0xRRGGBB */
enum { RENDER_INK = 0x15181e, RENDER_PENCIL = 0x5a6270, RENDER_PAPER = 0xffffff };
enum { RENDER_CLEAR = 0x1000000 }; /* As a fill: none. */
/* Added to the colour of a box, it lets most of what lies beneath show through. A PDF has no
 * transparency, which presses refuse, and mixes the colour with white. */
enum { RENDER_SHEER = 0x2000000, RENDER_SHEER_PERCENT = 30 };

typedef struct render_point {
    int x, y;
} render_point;

typedef struct render_box {
    int x, y, width, height;
} render_box;

typedef struct render_pen {
    render_colour colour;
    int width;
    int dash; /* The length of a dash and of a gap, with flat ends; 0 draws a solid line. */
} render_pen;

/* For a closed shape. A pen of width 0 draws no outline. */
typedef struct render_paint {
    render_colour fill;
    render_pen pen;
} render_paint;

typedef struct render_line {
    int from_x, from_y, to_x, to_y;
} render_line;

typedef enum render_anchor { RENDER_START, RENDER_MIDDLE, RENDER_END } render_anchor;

typedef struct render_font {
    render_colour colour;
    int size;
    bool bold;
    render_anchor anchor;
} render_font;

typedef struct render_text {
    int x, baseline;
    const char *text; /* UTF-8, all of which the canvas can show. */
} render_text;

typedef struct render_canvas render_canvas;

typedef struct render_driver {
    void (*page)(render_canvas *canvas, int width, int height);
    /* Until `leave`, the origin is at x, y, and lengths are multiplied by `scale`. */
    void (*enter)(render_canvas *canvas, int x, int y, double scale);
    void (*leave)(render_canvas *canvas);
    void (*fill)(render_canvas *canvas, render_colour colour, render_box box);
    /* Separate lines with square ends. */
    void (*stroke)(render_canvas *canvas, render_pen pen, const render_line *lines, int count);
    /* These two take at least two points, and have round ends and corners. */
    void (*polyline)(render_canvas *canvas, render_pen pen, const render_point *points, int count);
    void (*polygon)(render_canvas *canvas, render_paint paint, const render_point *corners,
                    int count);
    void (*circle)(render_canvas *canvas, render_paint paint, render_point centre, int radius);
    void (*write)(render_canvas *canvas, render_font font, const render_text *texts, int count);
} render_driver;

struct render_canvas {
    const render_driver *driver;
    int smallest_text; /* The least size of font that can be read in the present frame. */
};

#endif
