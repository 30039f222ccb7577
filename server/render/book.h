/* Puzzles laid out on sheets: one for an SVG picture, and as many as it takes for a PDF book. */
#ifndef RENDER_BOOK_H
#define RENDER_BOOK_H

#include "render/figure.h"

enum { RENDER_INCH = 720, RENDER_MAX_SECTIONS = 100 };

/* A figure with more is BT_TOO_LARGE, since no page can be left half written. */
enum { RENDER_MAX_SHAPES = 40000 };

typedef struct render_book {
    const render_figure *figures;
    int count;
    const char *title;    /* Or NULL. */
    const char *footnote; /* Or NULL. */
    bool solutions, captions;
} render_book;

/* Consecutive figures that start on a new page. */
typedef struct render_section {
    const char *title; /* Or NULL. */
    int count;
} render_section;

/* Lengths are in tenths of a point. */
typedef struct render_pages {
    int width, height;
    int margin;        /* Left blank at each edge. */
    int gutter;        /* Added to it at the binding, which is left of the odd pages. */
    int first_number;  /* Of a page. */
    int per_page;      /* Puzzles: 1, 2, 4 or 6; or 0 for as many as there is room to solve. */
    int section_count; /* At least one, and together they hold all the figures. */
    render_section sections[RENDER_MAX_SECTIONS];
} render_pages;

/* Why a book cannot be printed: some of its text would be too small. */
typedef struct render_misfit {
    int figure;   /* Its index. */
    int per_page; /* The most that would do for the whole book, or 0. */
} render_misfit;

static inline const char *render_book_name(const render_book *book) {
    return book->title ? book->title : book->figures->kind->name;
}

/* Each appends to `out`. The format must be able to show every character of the book's text. */
bt_status render_book_as_svg(const render_book *book, bt_budget *budget, api_buffer *out);

/* Returns BT_INVALID after it has set *misfit. */
bt_status render_book_as_pdf(const render_book *book, const render_pages *pages, bt_budget *budget,
                             api_buffer *out, render_misfit *misfit);

#endif
