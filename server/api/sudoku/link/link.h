/* f-puzzles links, SudokuPad links that carry one, and the JSON inside them. See docs/links.md. */
#ifndef API_SUDOKU_LINK_H
#define API_SUDOKU_LINK_H

#include "api/call.h"

/* Whether the text starts like a web address or a bare payload. It need not be one that we read. */
bool api_text_is_link(const char *text, size_t length);

/* Whether this is such a text, or f-puzzles' JSON, as an object or in a string. */
bool api_is_link(const cJSON *json);

/* Reads what api_is_link accepts into a well-formed puzzle, whose rules last as long as the call.
 * Drawings that may stand for other rules are noted with api_note_ignored. */
bool api_read_link(api_call *call, const cJSON *json, bt_sudoku *puzzle);

typedef enum api_link_site { API_LINK_FPUZZLES, API_LINK_SUDOKUPAD } api_link_site;

/* Adds a link that needs no escaping in JSON, or records which rule it cannot carry. */
bool api_write_link(api_call *call, const bt_sudoku *puzzle, api_link_site site, api_buffer *out);

#endif
