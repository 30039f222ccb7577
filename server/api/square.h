/* The one reader of square grids in JSON, whatever their cells hold: values, labels or weights. */
#ifndef API_SQUARE_H
#define API_SQUARE_H

#include "api/json_reader.h"

typedef enum api_square_shape {
    API_SQUARE_TEXT,  /* "AB\nBA", "A B\nB A" or "ABBA" */
    API_SQUARE_LINES, /* ["AB", "BA"]; a later row may be an array */
    API_SQUARE_ROWS,  /* [["A", "B"], ["B", "A"]]; a later row may be a string */
    API_SQUARE_FLAT,  /* ["A", "B", "B", "A"] */
} api_square_shape;

/* A cell: an item of JSON, or else a stretch of text. A JSON string is both. */
typedef struct api_square_cell {
    const cJSON *item;
    const char *text;
    size_t length;
} api_square_cell;

api_square_cell api_square_cell_of(const cJSON *item);

typedef struct api_square {
    /* Set by the caller. */
    const cJSON *json;
    const char *field;
    api_problem *problem;
    int smallest, largest; /* The sizes allowed. */
    int likely_size;       /* If not 0, it tells a flat array of lists from an array of rows. */
    bool captioned;        /* A text may end in one more line with a digit, as our drawings do. */

    /* Set by api_square_measure. */
    int size;
    api_square_shape shape;
    int cut;
} api_square;

/* Finds the grid's shape and size, or records why it is not square. In text a cell is a character
 * (an emoji is one) or a word, and frames, commas and brackets are passed over. */
bool api_square_measure(api_square *square);

/* Gives each cell of a measured grid to `take`, in reading order. If that returns false, the
 * problem says that the cell must be `expected`. */
typedef bool api_square_taker(void *context, int row, int column, api_square_cell cell);
bool api_square_read(const api_square *square, const char *expected, api_square_taker *take,
                     void *context);

/* Reads a measured grid of up to 255 rows that has as many labels as rows, each a number or a
 * string. They are numbered from 0 as they appear, into labels[row * stride + column]. */
bool api_square_read_labels(const api_square *square, uint8_t *labels, int stride);

#endif
