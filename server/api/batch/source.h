/* Cuts a batch's input, a body or a stream, into chunks of whole records. */
#ifndef API_BATCH_SOURCE_H
#define API_BATCH_SOURCE_H

#include "api/call.h"
#include "backtrack/sudoku_reader.h"

enum { CLASSIC_CELLS = 81, BATCH_CHUNK_RECORDS = 4096 };

typedef struct batch_entry {
    uint64_t line;
    bt_sudoku_record_kind kind; /* A classic puzzle is PLAIN in any layout. */
    uint32_t offset, length;    /* Of its bytes in the chunk's `data`. */
} batch_entry;

/* Records that need nothing more from the source, so that any thread can answer them. */
typedef struct batch_chunk {
    size_t count;
    uint64_t next_line; /* The first line after them. */
    api_buffer data;
    batch_entry entries[BATCH_CHUNK_RECORDS];
} batch_chunk;

typedef struct batch_source {
    api_call *call;
    bool kernel_speed; /* Whether classic puzzles take only microseconds. */
    bt_sudoku_reader reader;
    api_buffer window; /* The reader's text, for a stream. */
    uint64_t bytes, records;
    bool trickling, exhausted;
} batch_source;

/* Fills `chunk` with the next records, perhaps none, and sets `exhausted` after the last. The
 * first chunks are small, so that a short batch is shared between threads too. */
bool batch_source_take(batch_source *source, batch_chunk *chunk, api_problem *problem);

/* The puzzle of a PLAIN or PUZZLE entry. */
void batch_entry_puzzle(const batch_chunk *chunk, const batch_entry *entry, bt_sudoku *puzzle);

#endif
