/* Grids of values in JSON, read in any shape and written back in the same one. */
#ifndef API_SUDOKU_GRID_H
#define API_SUDOKU_GRID_H

#include "api/json_reader.h"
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

/* What is being read, for the problem that it may have. */
typedef struct api_grid_source {
    const cJSON *json;
    const char *field;
    api_problem *problem;
} api_grid_source;

/* The items of an array of rows, or of a flat one, by cell. */
typedef struct api_grid_items {
    int size;
    const cJSON *at[BT_SUDOKU_MAX_CELLS];
} api_grid_items;

/* Any value that is no array counts as a string, and is refused when it is read. */
api_grid_shape api_grid_shape_of(const cJSON *json);

/* Lists the items of a grid whose shape is API_GRID_ROWS or API_GRID_FLAT. */
bool api_grid_list(const api_grid_source *source, api_grid_shape shape, api_grid_items *items);

/* Reads a grid whose shape is API_GRID_STRING or API_GRID_LINES. */
bool api_grid_parse(const api_grid_source *source, const bt_sudoku_alphabet *alphabet,
                    bt_sudoku *grid);

/* The value of one item: 0 for a blank, -1 if it is no value up to `size`. */
int api_cell_value(const cJSON *item, int size, const bt_sudoku_alphabet *alphabet);

/* Records that the item in `cell` is not `expected`, and returns false. */
bool api_grid_refuse_item(const api_grid_source *source, const cJSON *item, int cell, int size,
                          const char *expected);

/* Reads a grid of any shape with the style's symbols, and sets the rest of the style. */
bool api_grid_read(const api_grid_source *source, api_grid_style *style, bt_sudoku *grid);

/* Writes a grid as a JSON value. A NULL style means a string. */
void api_grid_write(api_buffer *out, const char *key, const uint8_t *cells, int size,
                    const api_grid_style *style);

/* Writes a grid as bare text on one line, without its end. */
void api_grid_write_text(api_buffer *out, const uint8_t *cells, int size,
                         const api_grid_style *style);

#endif
