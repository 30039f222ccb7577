/* Words on a sheet, made to fit their room without becoming too small to read. Each function that
 * takes a canvas returns the height that it used, and only measures if the canvas is NULL. */
#ifndef RENDER_TEXT_H
#define RENDER_TEXT_H

#include "render/canvas.h"

enum { RENDER_SMALLEST_TEXT = 70 }; /* 7 pt */

int render_text_width(render_font font, const char *text);

/* Writes as many lines as it takes from the top of `room`, whose height is not read. */
int render_paragraph(render_canvas *canvas, render_font font, render_box room, const char *text);

/* Writes `left`, and at the other end `right` in a lighter type; either may be NULL. A text that
 * is too long is set smaller, and then on several lines. */
int render_ends(render_canvas *canvas, render_font font, render_box room, const char *left,
                const char *right);

/* The same in large type, with a rule and some space below. */
int render_heading(render_canvas *canvas, render_box room, const char *title, const char *aside);

/* The same in small type, at the bottom of `room`, with some space above. */
int render_foot(render_canvas *canvas, render_box room, const char *left, const char *right);

#endif
