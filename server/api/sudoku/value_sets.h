/* A set of values for each cell, as the option `candidates` takes them. */
#ifndef API_SUDOKU_VALUE_SETS_H
#define API_SUDOKU_VALUE_SETS_H

#include "api/json_writer.h"

/* Writes one set as a list. */
static inline void api_write_values(api_buffer *out, const char *key, uint32_t values) {
    json_open_array(out, key);
    for (; values; values &= values - 1)
        json_integer(out, NULL, __builtin_ctz(values) + 1);
    json_close_array(out);
}

/* Writes rows of lists. */
static inline void api_write_value_sets(api_buffer *out, const char *key, const uint32_t *sets,
                                        int size) {
    json_open_array(out, key);
    for (int row = 0; row < size; row++) {
        json_open_array(out, NULL);
        for (int column = 0; column < size; column++)
            api_write_values(out, NULL, sets[row * size + column]);
        json_close_array(out);
    }
    json_close_array(out);
}

#endif
