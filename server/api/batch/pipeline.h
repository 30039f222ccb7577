/* Runs a batch on all of a call's threads, in constant memory, with the answers in input order. */
#ifndef API_BATCH_PIPELINE_H
#define API_BATCH_PIPELINE_H

#include "api/batch/answers.h"

/* All that a batch keeps from one part of its input to the next. */
typedef struct batch_job {
    batch_task task;
    batch_source source;
    batch_seen seen;
    batch_tally tally;
} batch_job;

/* Answers records until the input so far or the time ends. Returns false with the call's problem.
 */
bool batch_run(api_call *call, batch_job *job);

/* Sends bytes to the call's stream, or adds them to its reply. */
bool batch_emit(api_call *call, const api_buffer *text, api_problem *problem);

#endif
