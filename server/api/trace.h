/* The textbook algorithms in a request: their options, their trace and their statistics.
 *
 *     api_trace trace;
 *     if (!api_trace_open(&trace, call, API_TRACE_SUDOKU, call->for_people))
 *         return false;
 *     status = trace.selected ? bt_sudoku_backtrack(..., &trace.textbook, ...) : ...;
 *     ... api_trace_write(&trace, out); api_trace_write_stats(&trace, out, engine);
 *     api_trace_close(&trace);
 */
#ifndef API_TRACE_H
#define API_TRACE_H

#include "api/call.h"
#include "backtrack/textbook.h"

/* Each `algorithm` has "auto" first. The series' choices are in the order of bt_series_method. */
extern const api_option api_puzzle_algorithm_option, api_series_algorithm_option;
extern const api_option api_trace_option, api_trace_from_option, api_trace_limit_option,
    api_trace_rejects_option;

/* For an operation's list of options. */
#define API_PUZZLE_TRACE_OPTIONS                                                                   \
    &api_puzzle_algorithm_option, &api_trace_option, &api_trace_from_option,                       \
        &api_trace_limit_option, &api_trace_rejects_option
#define API_SERIES_TRACE_OPTIONS                                                                   \
    &api_series_algorithm_option, &api_trace_option, &api_trace_from_option, &api_trace_limit_option

typedef enum api_trace_subject {
    API_TRACE_SUDOKU,
    API_TRACE_QUEENS,
    API_TRACE_SERIES,
} api_trace_subject;

/* Where a puzzle's search stands after the events that `trace_from` skips. */
typedef struct api_trace_start {
    api_buffer moves; /* A stack of bt_move. */
    int solved_moves; /* So many of them, from the first, have led to a solution. */
    uint64_t tests, placements, backtracks, solutions;
} api_trace_start;

typedef struct api_trace {
    bool selected;        /* The request asks for a textbook algorithm, by name or by `trace`. */
    bool wanted;          /* It asks for the events too. */
    bt_textbook textbook; /* Hand this to the algorithm. */

    api_call *call;
    api_trace_subject subject;
    bool as_text;
    uint64_t skipped, from;
    api_trace_start start;
    uint64_t count, limit;
    api_buffer events;
} api_trace;

/* Reads and checks the options. `as_text` asks for an indented call tree in place of JSON. The
 * trace must not move. It holds no memory until an algorithm runs. */
bool api_trace_open(api_trace *trace, api_call *call, api_trace_subject subject, bool as_text);

/* Writes the member `trace` into an open object or, as text, the lines of the tree and of the
 * counts. Writes nothing unless the events are wanted. */
void api_trace_write(const api_trace *trace, api_buffer *out);

/* Writes the whole of `stats`. */
void api_trace_write_stats(const api_trace *trace, api_buffer *out, const char *engine);

void api_trace_close(api_trace *trace);

#endif
