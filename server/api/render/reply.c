#include "api/render/reply.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistr.h>

#include "render/pdf.h"
#include "render/svg.h"

#define SVG_TYPE "image/svg+xml"

const api_option api_title_option = {
    .name = "title",
    .help = "The heading of a picture, or of each page. A PDF takes the letters of Western "
            "European languages.",
    .type = API_TEXT,
    .maximum = 100,
};

const api_option api_solutions_option = {
    .name = "solutions",
    .help = "Draw the solutions after the puzzles. By default a PDF has them and an SVG does not.",
    .type = API_BOOLEAN,
};

const api_option api_per_page_option = {
    .name = "per_page",
    .help = "Puzzles on each page of a PDF: 1, 2, 4 or 6. By default 4, or 1 for a single puzzle "
            "or for grids above 12x12.",
    .type = API_INTEGER,
    .minimum = 1,
    .maximum = 6,
};

const api_option api_paper_option = {
    .name = "paper",
    .help = "The size of a PDF's pages, by default a4.",
    .type = API_CHOICE,
    .choices = (const char *const[]){[RENDER_A4] = "a4", [RENDER_LETTER] = "letter", NULL},
};

bool api_check_drawn_text(const char *text, api_drawing drawing, const char *name,
                          api_problem *problem) {
    ucs4_t character;
    for (const uint8_t *at = (const uint8_t *)text, *next; (next = u8_next(&character, at));
         at = next) {
        if (!render_svg_shows(character))
            return api_fail(problem, API_BAD_PARAMETER, name,
                            "%s has U+%04X, which is not printable. Leave it out.", name,
                            character);
        if (drawing == API_PDF && !render_pdf_shows(character))
            return api_fail(problem, API_BAD_PARAMETER, name,
                            "%s has \"%.*s\" (U+%04X), which the PDF's font cannot show. Keep to "
                            "the characters of Windows-1252, or use format=svg.",
                            name, (int)(next - at), (const char *)at, character);
    }
    return true;
}

bool api_check_book(api_call *call, api_drawing drawing, int64_t count, const char *field) {
    static const struct {
        const api_option *option;
        api_drawing least;
    } needs[] = {{&api_title_option, API_SVG},
                 {&api_solutions_option, API_SVG},
                 {&api_per_page_option, API_PDF},
                 {&api_paper_option, API_PDF}};
    for (size_t index = 0; index < sizeof needs / sizeof *needs; index++) {
        const api_option *option = needs[index].option;
        if (api_given(call, option) && drawing < needs[index].least)
            return api_fail(&call->problem, API_BAD_PARAMETER, option->name,
                            "%s has no effect in this format. Add format=pdf%s, or leave it out.",
                            option->name, needs[index].least == API_SVG ? " or svg" : "");
    }
    int64_t per_page = api_integer(call, &api_per_page_option);
    if (per_page == 3 || per_page == 5)
        return api_fail(&call->problem, API_BAD_PARAMETER, api_per_page_option.name,
                        "per_page must be 1, 2, 4 or 6.");
    if (drawing && count > API_MAX_DRAWN_PUZZLES)
        return api_fail(&call->problem, API_BAD_PARAMETER, field,
                        "At most %d puzzles can be drawn at once. Make several books.",
                        API_MAX_DRAWN_PUZZLES);
    const char *title = api_text(call, &api_title_option);
    return !title || api_check_drawn_text(title, drawing, api_title_option.name, &call->problem);
}

bool api_book_has_solutions(const api_call *call, api_drawing drawing) {
    return api_given(call, &api_solutions_option) ? api_integer(call, &api_solutions_option)
                                                  : drawing == API_PDF;
}

static int puzzles_per_page(const api_call *call, const render_figure *figures, int count) {
    if (api_given(call, &api_per_page_option))
        return (int)api_integer(call, &api_per_page_option);
    for (int index = 0; index < count; index++)
        if (figures[index].kind->measure(figures[index].puzzle, false).box.width > 12 * RENDER_CELL)
            return 1;
    return count > 1 ? 4 : 1;
}

bool api_reply_with_figures(api_call *call, api_drawing drawing, const render_figure *figures,
                            int count, const uint64_t *seed) {
    char footnote[32];
    if (seed)
        snprintf(footnote, sizeof footnote, "seed %" PRIu64, *seed);
    render_book book = {
        .figures = figures,
        .count = count,
        .title = api_text(call, &api_title_option),
        .footnote = seed ? footnote : NULL,
        .solutions = api_book_has_solutions(call, drawing),
        .paper = (render_paper)api_integer(call, &api_paper_option),
        .per_page = puzzles_per_page(call, figures, count),
    };
    call->content_type = drawing == API_PDF ? "application/pdf" : SVG_TYPE;
    return api_check(&call->problem, (drawing == API_PDF ? render_book_as_pdf : render_book_as_svg)(
                                         &book, &call->budget, &call->reply));
}

bool api_reply_with_book(api_call *call, api_drawing drawing, const render_entry *entries,
                         int count, const uint64_t *seed) {
    render_figure figures[API_MAX_DRAWN_PUZZLES];
    for (int index = 0; index < count; index++)
        figures[index] = (render_figure){&render_sudoku, &entries[index], entries[index].label};
    return api_reply_with_figures(call, drawing, figures, count, seed);
}

bool api_reply_with_queens(api_call *call, const render_queens *board) {
    if (board->n > API_MAX_DRAWN_QUEENS)
        return api_fail(&call->problem, API_BAD_PARAMETER, "format",
                        "format=svg draws boards up to n = %d. Ask for a smaller one, or for JSON.",
                        API_MAX_DRAWN_QUEENS);
    call->content_type = SVG_TYPE;
    return api_check(&call->problem, render_queens_as_svg(board, &call->budget, &call->reply));
}
