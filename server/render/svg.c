#include "render/svg.h"

#include <stdlib.h>
#include <unictype.h>

enum { UNITS_PER_PIXEL = 5 };

static api_buffer *output_of(render_canvas *canvas) {
    return ((render_svg *)canvas)->out;
}

bool render_svg_shows(uint32_t character) {
    return !uc_is_cntrl(character) && !uc_is_property_not_a_character(character);
}

static void add_escaped(api_buffer *out, const char *text) {
    for (; *text; text++)
        if (strchr("<>&", *text))
            buffer_add_text(out, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
        else
            buffer_add_char(out, *text);
}

static void add_coordinate(api_buffer *out, const char *before, int coordinate) {
    buffer_add_text(out, before);
    if (coordinate < 0)
        buffer_add_char(out, '-');
    buffer_add_number(out, (uint64_t)abs(coordinate));
}

void render_svg_clear_page(render_svg *svg, render_box box) {
    buffer_printf(
        svg->out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
        "viewBox=\"%d %d %d %d\" role=\"img\" font-family=\"Helvetica,Arial,sans-serif\">\n"
        "<title>",
        box.width / UNITS_PER_PIXEL, box.height / UNITS_PER_PIXEL, box.x, box.y, box.width,
        box.height);
    add_escaped(svg->out, svg->name);
    buffer_add_text(svg->out, "</title>\n");
}

void render_svg_describe(render_svg *svg, const char *const *lines, int count) {
    for (int index = 0; index < count; index++) {
        buffer_add_text(svg->out, index ? "\n" : "<desc>");
        add_escaped(svg->out, lines[index]);
    }
    if (count)
        buffer_add_text(svg->out, "</desc>\n");
}

static void page(render_canvas *canvas, int width, int height) {
    render_box box = {0, 0, width, height};
    render_svg_clear_page((render_svg *)canvas, box);
    canvas->driver->fill(canvas, RENDER_PAPER, box);
}

static void enter(render_canvas *canvas, int x, int y, double scale) {
    buffer_printf(output_of(canvas), "<g transform=\"translate(%d %d) scale(%.5g)\">\n", x, y,
                  scale);
}

static void leave(render_canvas *canvas) {
    buffer_add_text(output_of(canvas), "</g>\n");
}

static void fill(render_canvas *canvas, render_colour colour, render_box box) {
    api_buffer *out = output_of(canvas);
    buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"", box.x,
                  box.y, box.width, box.height, colour & RENDER_PAPER);
    if (colour & RENDER_SHEER)
        buffer_printf(out, " fill-opacity=\"0.%02d\"", RENDER_SHEER_PERCENT);
    buffer_add_text(out, "/>\n");
}

/* `ends` is the value of stroke-linecap for a solid line, or NULL for a shape that has no ends. */
static void add_pen(api_buffer *out, render_pen pen, const char *ends) {
    if (!pen.width)
        return;
    buffer_printf(out, " stroke=\"#%06x\" stroke-width=\"%d\"", pen.colour, pen.width);
    if (pen.dash)
        buffer_printf(out, " stroke-dasharray=\"%d\"", pen.dash);
    else if (ends)
        buffer_printf(out, " stroke-linecap=\"%s\"", ends);
}

static void open_shape(api_buffer *out, const char *element, render_paint paint, const char *ends) {
    if (paint.fill == RENDER_CLEAR)
        buffer_printf(out, "<%s fill=\"none\"", element);
    else
        buffer_printf(out, "<%s fill=\"#%06x\"", element, paint.fill);
    add_pen(out, paint.pen, ends);
}

static void close_with_points(api_buffer *out, const render_point *points, int count) {
    for (int index = 0; index < count; index++) {
        add_coordinate(out, index ? " " : " stroke-linejoin=\"round\" points=\"", points[index].x);
        add_coordinate(out, ",", points[index].y);
    }
    buffer_add_text(out, "\"/>\n");
}

static void polyline(render_canvas *canvas, render_pen pen, const render_point *points, int count) {
    open_shape(output_of(canvas), "polyline", (render_paint){RENDER_CLEAR, pen}, "round");
    close_with_points(output_of(canvas), points, count);
}

static void polygon(render_canvas *canvas, render_paint paint, const render_point *corners,
                    int count) {
    open_shape(output_of(canvas), "polygon", paint, NULL);
    close_with_points(output_of(canvas), corners, count);
}

static void circle(render_canvas *canvas, render_paint paint, render_point centre, int radius) {
    open_shape(output_of(canvas), "circle", paint, NULL);
    buffer_printf(output_of(canvas), " cx=\"%d\" cy=\"%d\" r=\"%d\"/>\n", centre.x, centre.y,
                  radius);
}

static void stroke(render_canvas *canvas, render_pen pen, const render_line *lines, int count) {
    api_buffer *out = output_of(canvas);
    buffer_add_text(out, "<path");
    add_pen(out, pen, "square");
    buffer_add_text(out, " d=\"");
    for (const render_line *line = lines; line < lines + count; line++) {
        add_coordinate(out, "M", line->from_x);
        add_coordinate(out, " ", line->from_y);
        add_coordinate(out, " ", line->to_x);
        add_coordinate(out, " ", line->to_y);
    }
    buffer_add_text(out, "\"/>\n");
}

static void write_texts(render_canvas *canvas, render_font font, const render_text *texts,
                        int count) {
    static const char *const anchors[] = {"start", "middle", "end"};
    api_buffer *out = output_of(canvas);
    buffer_printf(out, "<g fill=\"#%06x\" font-size=\"%d\" text-anchor=\"%s\"%s>\n", font.colour,
                  font.size, anchors[font.anchor], font.bold ? " font-weight=\"bold\"" : "");
    for (const render_text *text = texts; text < texts + count; text++) {
        add_coordinate(out, "<text x=\"", text->x);
        add_coordinate(out, "\" y=\"", text->baseline);
        buffer_add_text(out, strstr(text->text, "  ") ? "\" xml:space=\"preserve\">" : "\">");
        add_escaped(out, text->text);
        buffer_add_text(out, "</text>\n");
    }
    leave(canvas);
}

render_svg render_svg_open(const char *name, api_buffer *out) {
    static const render_driver driver = {page,     enter,   leave,  fill,       stroke,
                                         polyline, polygon, circle, write_texts};
    return (render_svg){{.driver = &driver}, out, name};
}

void render_svg_close(render_svg *svg) {
    buffer_add_text(svg->out, "</svg>\n");
}
