/* Answers the chunks of a batch, each record by its operation's own code. */
#ifndef API_BATCH_ANSWERS_H
#define API_BATCH_ANSWERS_H

#include "api/batch/distinct.h"
#include "api/batch/source.h"

typedef struct batch_tally {
    uint64_t records, invalid, first_invalid_line, duplicates;
    uint64_t unanswered_line; /* Where time ran out, or 0. */
    api_buffer unread;        /* The names of the fields that were not read. */
} batch_tally;

typedef struct batch_answers {
    api_buffer text;  /* A line for each record. */
    api_buffer forms; /* With `distinct`, a batch_form for each record that has an answer. */
    batch_tally tally;
} batch_answers;

typedef struct batch_worker batch_worker;

/* Returns NULL with a problem if memory is short. */
batch_worker *batch_worker_new(const batch_source *source, api_problem *problem);
void batch_worker_free(batch_worker *worker);

/* The room that the worker has for a chunk. */
batch_chunk *batch_worker_chunk(batch_worker *worker);

/* Answers that chunk. Returns false for a problem that is not about one record or about time. */
bool batch_answer_chunk(batch_worker *worker, bt_budget *budget, batch_answers *answers,
                        api_problem *problem);

#endif
