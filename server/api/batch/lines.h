/* A record's answer as a line of NDJSON or of text. */
#ifndef API_BATCH_LINES_H
#define API_BATCH_LINES_H

#include "api/batch/task.h"
#include "api/sudoku/record.h"

static inline void batch_open_line(uint64_t line, api_buffer *out) {
    buffer_add(out, "{\"line\":", strlen("{\"line\":"));
    buffer_add_number(out, line);
}

/* Writes the member `input` with the fields that were not read, unless there are none. */
void batch_write_input(const api_fields *fields, api_buffer *out);

/* Writes the reply or the problem of the record's call. */
void batch_write_line(const batch_task *task, const api_record *record, const api_fields *fields,
                      const api_call *call, api_buffer *out);

#endif
