/* A canvas that is a PDF document. It embeds the glyphs that it uses. */
#ifndef RENDER_PDF_H
#define RENDER_PDF_H

#include <hpdf.h>

#include "render/canvas.h"

typedef struct render_pdf {
    render_canvas canvas;
    HPDF_Doc document;
    HPDF_Page page;
    struct render_pdf_face {
        const char *name;
        HPDF_Font for_ascii, for_unicode;
    } faces[2]; /* Regular and bold. Each member is NULL until it is needed. */
    bt_budget *budget;
    bool has_unicode, failed;
} render_pdf;

/* The first character of `text` that a PDF cannot show, or 0. */
uint32_t render_pdf_lacks(const char *text);

/* `name` is the document's title. `pdf` must not move until render_pdf_close. */
void render_pdf_open(render_pdf *pdf, const char *name, bt_budget *budget);

/* Appends the document to `out`, unless the budget ends first, and frees it. */
bt_status render_pdf_close(render_pdf *pdf, api_buffer *out);

#endif
