/* The answer of POST /sudoku as a record of a batch has it. */
#ifndef API_SUDOKU_SOLVE_H
#define API_SUDOKU_SOLVE_H

#include "api/json_writer.h"
#include "backtrack/sudoku.h"

/* Writes the status and the solution of a classic puzzle that has one: as text, or as further
 * members of an open object. It is inline, as a batch writes millions each second. */
static inline void api_write_solved_line(const bt_sudoku_line *line, bool as_text,
                                         api_buffer *out) {
    const char *status = line->verdict == BT_SUDOKU_UNIQUE ? "unique" : "multiple";
    if (as_text) {
        buffer_add(out, line->solution, sizeof line->solution);
        buffer_add_char(out, ' ');
        buffer_add_text(out, status);
    } else {
        json_name(out, "status", status);
        json_plain(out, "solution", line->solution, sizeof line->solution);
    }
}

#endif
