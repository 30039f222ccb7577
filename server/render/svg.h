/* A canvas that is one SVG image. It uses no style sheet, so a strict page can show it. */
#ifndef RENDER_SVG_H
#define RENDER_SVG_H

#include "render/canvas.h"

typedef struct render_svg {
    render_canvas canvas;
    api_buffer *out;
    const char *name;
} render_svg;

/* Whether XML can hold a character, and a line of text show it. */
bool render_svg_shows(uint32_t character);

/* `name` is what a screen reader says. Draw exactly one page, then call render_svg_close. */
render_svg render_svg_open(const char *name, api_buffer *out);

/* Instead of the driver's `page`: one with no background, which shows this box. */
void render_svg_clear_page(render_svg *svg, render_box box);

/* Adds lines that are not drawn, for screen readers and programs. */
void render_svg_describe(render_svg *svg, const char *const *lines, int count);

void render_svg_close(render_svg *svg);

#endif
