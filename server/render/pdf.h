/* A canvas that is a PDF document, set in Helvetica, which every viewer has. */
#ifndef RENDER_PDF_H
#define RENDER_PDF_H

#include <hpdf.h>

#include "render/canvas.h"

enum { RENDER_PDF_MAX_TEXT = 127 }; /* Characters in one piece of text. */

typedef struct render_pdf {
    render_canvas canvas;
    HPDF_Doc document;
    HPDF_Page page;
    HPDF_Font regular, bold;
    bt_budget *budget;
    bool failed;
} render_pdf;

/* Whether the font has a character: it has those of Windows-1252. */
bool render_pdf_shows(uint32_t character);

/* `name` is the document's title. `pdf` must not move until render_pdf_close. */
void render_pdf_open(render_pdf *pdf, const char *name, bt_budget *budget);

/* Appends the document to `out`, unless the budget ends first, and frees it. */
bt_status render_pdf_close(render_pdf *pdf, api_buffer *out);

#endif
