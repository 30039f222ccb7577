/* The options that shape a PDF's pages. */
#ifndef API_RENDER_PAGES_H
#define API_RENDER_PAGES_H

#include "api/call.h"
#include "render/book.h"

extern const api_option api_per_page_option, api_paper_option, api_margin_option, api_gutter_option,
    api_first_page_option, api_sections_option;

#define API_PAGE_OPTIONS                                                                           \
    &api_per_page_option, &api_paper_option, &api_margin_option, &api_gutter_option,               \
        &api_first_page_option, &api_sections_option

/* Reads them for a book of `count` puzzles, or records the problem. */
bool api_read_pages(api_call *call, int count, render_pages *pages);

/* Records why the book does not fit its pages, and returns false. */
bool api_refuse_misfit(api_call *call, render_misfit misfit);

#endif
