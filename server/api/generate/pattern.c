#include "api/generate/pattern.h"

#include <ctype.h>

const api_option api_pattern_option = {
    .name = "pattern",
    .help =
        "Where the givens stand: a grid with . or 0 for a blank, and x or any value for a given.",
    .type = API_TEXT,
    .maximum = 4000,
};

/* A dash is a blank only where there is no plainer one, and otherwise part of a ruler. Likewise an
 * x, which otherwise marks a given. */
static const char *blanks_of(const char *text) {
    return strpbrk(text, ".0_")                        ? ".0_"
           : strchr(text, '-') && !strpbrk(text, "|+") ? "-"
           : strpbrk(text, "123456789")                ? "xX"
                                                       : "";
}

bool api_read_pattern(api_call *call, bt_recipe *recipe) {
    const char *text = api_text(call, &api_pattern_option), *blanks = blanks_of(text);
    bool *pattern = api_allocate(call, BT_GENERATE_MAX_CELLS * sizeof *pattern);
    if (!pattern)
        return false;
    int count = 0;
    for (; *text; text++) {
        bool is_blank = strchr(blanks, *text);
        if (is_blank || isalnum((unsigned char)*text) || strchr("*#", *text))
            pattern[count++ % BT_GENERATE_MAX_CELLS] = !is_blank;
        else if (!strchr(" \t\r\n,;|+-=/[]\"'", *text))
            return api_fail(&call->problem, API_BAD_PARAMETER, api_pattern_option.name,
                            "pattern has something other than a cell after %d cells. Write . or 0 "
                            "for a blank, and x or any value for a given.",
                            count);
    }
    recipe->pattern = pattern;
    for (recipe->size = BT_SUDOKU_MIN_SIZE; recipe->size <= BT_GENERATE_MAX_SIZE; recipe->size++)
        if (recipe->size * recipe->size == count)
            return true;
    return api_fail(&call->problem, API_BAD_PARAMETER, api_pattern_option.name,
                    "pattern has %d cells; a 9x9 grid has 81, and other sizes a square number from "
                    "16 to 256. Each character is one cell.",
                    count);
}
