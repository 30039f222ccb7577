/* Puzzles laid out on sheets: one for an SVG picture, and as many as it takes for a PDF book. */
#ifndef RENDER_BOOK_H
#define RENDER_BOOK_H

#include "render/figure.h"

typedef enum render_paper { RENDER_A4, RENDER_LETTER } render_paper;

typedef struct render_book {
    const render_figure *figures;
    int count;
    const char *title;    /* Or NULL. */
    const char *footnote; /* Or NULL. */
    bool solutions;
    render_paper paper; /* This and the next are for PDF. */
    int per_page;       /* 1, 2, 4 or 6. */
} render_book;

/* Each appends to `out`. The format must be able to show every character of the book's text. */
bt_status render_book_as_svg(const render_book *book, bt_budget *budget, api_buffer *out);
bt_status render_book_as_pdf(const render_book *book, bt_budget *budget, api_buffer *out);

#endif
