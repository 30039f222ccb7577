/* What a request to /queens has found, and how it is written. */
#ifndef API_QUEENS_ANSWER_H
#define API_QUEENS_ANSWER_H

#include "api/queens/reason.h"

typedef struct queens_engine {
    const char *name;
    enum { COUNTS_NOTHING, COUNTS_NODES, COUNTS_SEARCH } counts;
} queens_engine;

typedef struct queens_answer {
    api_call *call;
    const queens_request *request;
    api_trace trace;
    const queens_engine *engine; /* Unless the trace selects the textbook algorithm. */

    bool found;
    int *columns; /* The solution or, for goal=all, the last one listed. */
    queens_reason reason;
    int64_t score;
    bt_queens_tally tally;
    bool has_distinct;
    uint64_t distinct;

    api_buffer list; /* Elements of an array, or text. */
    uint64_t listed;
    bool has_more;
} queens_answer;

/* Adds `columns` to the list. */
void queens_list_solution(queens_answer *answer);

/* Writes the reply or, for any other status than BT_OK, the problem. */
bool queens_reply(queens_answer *answer, bt_status status);

#endif
