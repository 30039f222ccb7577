/* Liberation Sans, which is built into the program. A PDF embeds it. An SVG asks its viewer for
 * Helvetica or Arial, which have the same widths. */
#ifndef RENDER_FONT_H
#define RENDER_FONT_H

#include <hpdf.h>
#include <stdbool.h>
#include <stdint.h>

/* Whether the font has a character, and it reads rightly when set from left to right. */
bool render_font_has(uint32_t character);

/* How far a character advances a line, in thousandths of the font's size. */
int render_font_width(bool bold, uint32_t character);

/* Adds a face to a document, which will embed the glyphs that it uses. Returns the name for
 * HPDF_GetFont, or NULL. */
const char *render_font_load(HPDF_Doc document, bool bold);

#endif
