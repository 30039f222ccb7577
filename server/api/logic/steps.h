/* Ratings in requests and replies, and steps in replies. */
#ifndef API_LOGIC_STEPS_H
#define API_LOGIC_STEPS_H

#include "api/sudoku/input.h"
#include "backtrack/sudoku_logic.h"

typedef enum api_rounding { API_ROUND_DOWN, API_ROUND_UP } api_rounding;

/* Reads a limit on ratings as whole tenths. Leaves *tenths alone if the option is left out. */
bool api_read_rating(api_call *call, const api_option *option, api_rounding rounding, int *tenths);

/* Writes a rating in tenths as a decimal: bare, and as a JSON member. */
void api_write_rating_text(api_buffer *out, int rating);
void api_write_rating(api_buffer *out, const char *key, int rating);

/* Writes `stats`, but not for a record of a batch. */
void api_write_logic_stats(const api_call *call, api_buffer *out);

/* Collects steps as the elements of a JSON array or, for people, as numbered lines. */
typedef struct api_steps {
    bt_step_visitor visitor;
    api_call *call;
    int size, count;
    bool has_symbols;
    char symbols[BT_SUDOKU_MAX_CELLS];
    api_buffer written;
    char nudge[128]; /* Of the first step. */
} api_steps;

/* `steps` must not move. */
void api_steps_init(api_steps *steps, api_call *call, const api_sudoku *sudoku);

/* Writes the member `steps` into an open object, or the lines. */
void api_steps_write(const api_steps *steps, api_buffer *out);

void api_steps_free(api_steps *steps);

#endif
