/* POST /sudoku/render */
#include "api/render/puzzles.h"
#include "api/sudoku/input.h"

static const api_option format_option = {
    .name = "format",
    .help = "svg is one picture of all the puzzles; pdf is a book with pages.",
    .type = API_CHOICE,
    .choices = (const char *const[]){"svg", "pdf", NULL},
    .has_default = true,
};

static const api_option seed_option = {
    .name = "seed",
    .help = "The seed that made the puzzles, to print at the foot.",
    .type = API_SEED,
};

static const api_option stats_option = {
    .name = "stats",
    .help = "Not drawn. It is allowed so that the reply of /sudoku/generate is a request.",
    .type = API_JSON,
    .schema = "Stats",
};

static bool run(api_call *call) {
    api_drawing drawing = api_integer(call, &format_option) ? API_PDF : API_SVG;
    uint64_t seed = (uint64_t)api_integer(call, &seed_option);
    api_puzzle_list list;
    bool drawn = api_puzzle_list_read(&list, call, drawing) &&
                 api_reply_with_book(call, drawing, list.entries, list.count,
                                     api_given(call, &seed_option) ? &seed : NULL);
    api_puzzle_list_free(&list, call);
    return drawn;
}

const api_operation api_render_operation = {
    .path = "/sudoku/render",
    .summary = "Draw Sudoku as an SVG picture or a PDF book",
    .methods = API_POST,
    .options = {API_SUDOKU_OPTIONS, &api_puzzles_option, &format_option, API_BOOK_OPTIONS,
                &seed_option, &stats_option},
    .body_option = &api_puzzle_option,
    .run = run,
};
