/* A batch's answers as CSV: each record's own fields as they were sent, and then the answer's.
 *
 * The first record names the input's columns. What fits no column, from a later record or from its
 * answer, goes into the last, `more`, as JSON. */
#ifndef API_BATCH_CSV_H
#define API_BATCH_CSV_H

#include "api/batch/source.h"

typedef struct batch_csv {
    const batch_task *task;
    api_fields first;       /* The first `first.name_count` names are the input's columns. */
    uint64_t header_number; /* Of the table's header that they come from, or 0. */
    bool rows_fit;          /* The rows at hand stand under that very header. */
    int answer_count;
    const char *answers[BATCH_MAX_COLUMNS + 2]; /* "status" comes first, and "detail" last. */
} batch_csv;

void batch_csv_init(batch_csv *csv, const batch_task *task, const batch_header *names);

void batch_csv_write_header(const batch_csv *csv, api_buffer *out);

/* Writes the reply or the problem of the record's call. */
void batch_csv_write(const batch_csv *csv, const api_record *record, api_fields *fields,
                     const api_call *call, api_buffer *out);

/* The same for a puzzle that the kernel has solved, whose fields are not yet split. */
void batch_csv_write_solved(const batch_csv *csv, const api_record *record, api_fields *fields,
                            const bt_sudoku_line *line, api_buffer *out);

#endif
