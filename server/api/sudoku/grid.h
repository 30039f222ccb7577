/* Grids of values in JSON, read in any shape and written back in the same one. */
#ifndef API_SUDOKU_GRID_H
#define API_SUDOKU_GRID_H

#include "api/option.h"
#include "api/square.h"
#include "backtrack/sudoku_text.h"

typedef enum api_grid_shape {
    API_GRID_STRING, /* "82...", or any text */
    API_GRID_LINES,  /* ["82.....35", ...] */
    API_GRID_ROWS,   /* [[8, 2, 0, ...], ...] */
    API_GRID_FLAT,   /* [8, 2, 0, ...] */
} api_grid_shape;

/* How a cell of an array is written. */
typedef enum api_cell_style {
    API_CELL_NUMBER,  /* 12 */
    API_CELL_NUMERAL, /* "12" */
    API_CELL_SYMBOL,  /* "C" */
} api_cell_style;

typedef struct api_grid_style {
    api_grid_shape shape;
    api_cell_style cells;
    bool has_symbols;
    bt_sudoku_alphabet symbols;
} api_grid_style;

/* The style's alphabet, as the library takes it. */
static inline const bt_sudoku_alphabet *api_alphabet(const api_grid_style *style) {
    return style && style->has_symbols ? &style->symbols : NULL;
}

/* A bt_sudoku_normaliser for NFKC, which makes full-width digits and an ellipsis plain. */
size_t api_normalise(const char *text, size_t length, char *out, size_t room);

/* Whether a grid is text, or lines of it, which the library reads in any layout. */
bool api_grid_is_text(const cJSON *json);

/* The value of one cell: 0 for a usual blank, -1 if it is no value up to `size`. */
int api_cell_value(api_square_cell cell, int size, const bt_sudoku_alphabet *alphabet);

/* Each reads a grid of any shape with the style's symbols, and sets the rest of the style. */
bool api_grid_read(const cJSON *json, const char *field, api_grid_style *style, bt_sudoku *grid,
                   api_problem *problem);
bool api_grid_read_value(const api_value *value, const char *field, api_grid_style *style,
                         bt_sudoku *grid, api_problem *problem);

/* Writes a grid as a JSON value. A NULL style means a string. */
void api_grid_write(api_buffer *out, const char *key, const uint8_t *cells, int size,
                    const api_grid_style *style);

/* Writes a grid as bare text on one line, without its end. */
void api_grid_write_text(api_buffer *out, const uint8_t *cells, int size,
                         const api_grid_style *style);

#endif
