/* Answers one chunk of a batch. */
#ifndef API_BATCH_ANSWERS_H
#define API_BATCH_ANSWERS_H

#include "api/batch/source.h"

typedef struct batch_task {
    const api_operation *operation;
    bool solves; /* The operation is POST /sudoku, whose classic puzzles go to the wide kernel. */
    bool as_text;
} batch_task;

typedef struct batch_tally {
    uint64_t records, invalid, first_invalid_line;
    uint64_t unanswered_line; /* Where time ran out, or 0. */
} batch_tally;

typedef struct batch_answers {
    api_buffer text; /* A line for each record. */
    batch_tally tally;
} batch_answers;

/* `lines` is scratch space for BATCH_CHUNK_RECORDS. Returns false for a problem that is not about
 * one record or about time. */
bool batch_answer_chunk(const batch_task *task, batch_chunk *chunk, bt_sudoku_line *lines,
                        bt_budget *budget, batch_answers *answers, api_problem *problem);

#endif
