/* Cuts a batch's input, a body or a stream, into chunks of whole records. */
#ifndef API_BATCH_SOURCE_H
#define API_BATCH_SOURCE_H

#include "api/batch/task.h"
#include "api/sudoku/record.h"

enum { BATCH_CHUNK_RECORDS = 4096 };

/* A record whose bytes are in its chunk's `data`: first its row, if it has one, then its text. */
typedef struct batch_entry {
    uint64_t line;
    bt_sudoku_record_kind kind; /* Outside a table, a classic puzzle is PLAIN in any layout. */
    uint32_t offset, row_length, text_offset, text_length;
} batch_entry;

/* A table's header, or else a JSON record that names the fields in its place. */
typedef struct batch_header {
    api_buffer text;
    uint64_t number; /* From 1; 0 if there is none. */
    char separator;  /* 0 for JSON. */
    int puzzle_column;
} batch_header;

/* Records under one header that need nothing more from the source, so that any thread can answer
 * them. */
typedef struct batch_chunk {
    size_t count;
    bool is_first;      /* It has the first record. */
    uint64_t next_line; /* The first line after them. */
    batch_header header;
    const bt_sudoku_alphabet *alphabet; /* That its grids were read in, or NULL. */
    api_buffer data;
    batch_entry entries[BATCH_CHUNK_RECORDS];
} batch_chunk;

typedef struct batch_source {
    api_call *call;
    const batch_task *task;
    bt_sudoku_reader reader;
    bt_sudoku_alphabet alphabet;
    api_buffer window; /* The reader's text, for a stream. */
    batch_header header;
    batch_header first_names; /* Those of the first record. They never change after it. */
    uint64_t bytes, records;
    size_t unread; /* Of those bytes, while it is starved. */
    bool trickling, exhausted;
    bool starved; /* It is exhausted only until more of the body has come. */
} batch_source;

bool batch_source_open(batch_source *source, api_call *call, batch_task *task);
void batch_source_resume(batch_source *source);
void batch_source_close(batch_source *source);

/* Fills `chunk` with the next records, perhaps none, and sets `exhausted` after the last. The
 * first chunks are small, so that a short batch is shared between threads too. */
bool batch_source_take(batch_source *source, batch_chunk *chunk, api_problem *problem);

static inline bt_table_row batch_header_row(const batch_header *header) {
    return (bt_table_row){header->text.data, header->text.data + header->text.size,
                          header->separator};
}

/* The record of an entry. A grid that is not classic is unpacked into `grid`. */
api_record batch_record_of(const batch_chunk *chunk, const batch_entry *entry, bt_sudoku *grid);

#endif
