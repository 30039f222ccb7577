#include "api/batch/source.h"

#include <sys/param.h>

enum {
    READ_BYTES = 128 * 1024,
    TRICKLE_BYTES = 4096, /* A shorter read means that someone is waiting for these answers. */
    READS_PER_CHUNK = 8,  /* So that text without records, too, keeps the deadline. */
    FIRST_CHUNK_WEIGHT = 256,
    SLOW_RECORD_WEIGHT = 64,
};

/* Shows the reader more text. */
static bool extend(batch_source *source, api_problem *problem) {
    bt_sudoku_reader *reader = &source->reader;
    api_call *call = source->call;
    size_t unread = reader->next ? (size_t)(reader->end - reader->next) : 0, count;
    if (call->stream) {
        if (unread)
            memmove(source->window.data, reader->next, unread);
        source->window.size = unread;
        char *room = buffer_room(&source->window, READ_BYTES);
        if (!room)
            return api_check(problem, source->window.status);
        if (!call->stream->read(call->stream, room, READ_BYTES, &count, problem))
            return false;
        reader->end = room + count;
        reader->at_end = count == 0;
        source->trickling = count < TRICKLE_BYTES;
    } else {
        count = MIN(call->body_size - source->bytes, READ_BYTES);
        reader->end = call->body + source->bytes + count;
        reader->at_end = source->bytes + count == call->body_size;
    }
    reader->next = reader->end - count - unread;
    source->bytes += count;
    return true;
}

/* A puzzle that is not classic is stored as its size, its cells and any candidates. */
static void pack(const bt_sudoku *puzzle, api_buffer *data) {
    size_t cells = (size_t)(puzzle->size * puzzle->size);
    buffer_add_char(data, (char)puzzle->size);
    buffer_add(data, puzzle->cells, cells);
    if (puzzle->has_candidates)
        buffer_add(data, puzzle->candidates, cells * sizeof *puzzle->candidates);
}

void batch_entry_puzzle(const batch_chunk *chunk, const batch_entry *entry, bt_sudoku *puzzle) {
    const char *bytes = chunk->data.data + entry->offset;
    if (entry->kind == BT_RECORD_PLAIN) {
        char no_reason[BT_SUDOKU_MAX_REASON]; /* Plain text always parses. */
        bt_sudoku_parse(bytes, CLASSIC_CELLS, NULL, puzzle, no_reason);
        return;
    }
    bt_sudoku_init(puzzle, bytes[0]);
    size_t cells = (size_t)(puzzle->size * puzzle->size);
    memcpy(puzzle->cells, bytes + 1, cells);
    puzzle->has_candidates = entry->length > 1 + cells;
    memcpy(puzzle->candidates, bytes + 1 + cells, entry->length - 1 - cells);
}

static const batch_entry *store(batch_chunk *chunk, bt_sudoku_record_kind kind,
                                const bt_sudoku_record *record) {
    api_buffer *data = &chunk->data;
    size_t offset = data->size;
    if (kind == BT_RECORD_PLAIN) {
        buffer_add(data, record->text, CLASSIC_CELLS);
    } else if (kind == BT_RECORD_JSON) {
        buffer_add(data, record->text, record->length);
    } else if (kind == BT_RECORD_INVALID) {
        buffer_add(data, record->reason, strlen(record->reason) + 1);
    } else if (bt_sudoku_is_classic(&record->puzzle)) {
        char text[CLASSIC_CELLS];
        bt_sudoku_print(record->puzzle.cells, 9, NULL, text);
        buffer_add(data, text, sizeof text);
        kind = BT_RECORD_PLAIN;
    } else {
        pack(&record->puzzle, data);
    }
    batch_entry *entry = &chunk->entries[chunk->count++];
    *entry = (batch_entry){record->line, kind, (uint32_t)offset, (uint32_t)(data->size - offset)};
    return entry;
}

static size_t weight_of(const batch_source *source, const batch_entry *entry) {
    return source->kernel_speed && entry->kind != BT_RECORD_PUZZLE ? 1 + entry->length / 128
                                                                   : SLOW_RECORD_WEIGHT;
}

bool batch_source_take(batch_source *source, batch_chunk *chunk, api_problem *problem) {
    size_t most = MIN(FIRST_CHUNK_WEIGHT + source->records / 4, BATCH_CHUNK_RECORDS);
    chunk->count = chunk->data.size = 0;
    bt_sudoku_record record;
    for (size_t weight = 0, reads = 0; weight < most && !source->exhausted;) {
        bt_sudoku_record_kind kind =
            source->reader.next ? bt_sudoku_read(&source->reader, &record) : BT_RECORD_NONE;
        if (kind != BT_RECORD_NONE)
            weight += weight_of(source, store(chunk, kind, &record));
        else if (source->reader.at_end)
            source->exhausted = true;
        else if (reads++ == READS_PER_CHUNK || (source->trickling && chunk->count))
            break;
        else if (!extend(source, problem))
            return false;
    }
    source->records += chunk->count;
    chunk->next_line = source->reader.lines_read + 1;
    return api_check(problem, chunk->data.status);
}
