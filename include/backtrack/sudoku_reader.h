/* Finds Sudoku puzzles in text, one record at a time, in constant memory. */
#ifndef BACKTRACK_SUDOKU_READER_H
#define BACKTRACK_SUDOKU_READER_H

#include "backtrack/sudoku_text.h"

/* The longest record. A caller that streams keeps at least this much unread text in view. */
enum { BT_SUDOKU_MAX_RECORD = 64 * 1024 };

typedef enum bt_sudoku_record_kind {
    BT_RECORD_NONE,    /* No whole record is left in the text. */
    BT_RECORD_PLAIN,   /* `text` is 81 characters of a classic puzzle, each 0-9 or a dot. */
    BT_RECORD_PUZZLE,  /* `puzzle` holds it. */
    BT_RECORD_JSON,    /* `text` and `length` are a JSON object, for the caller to parse. */
    BT_RECORD_INVALID, /* `reason` is a sentence that says what is wrong, and where. */
} bt_sudoku_record_kind;

typedef struct bt_sudoku_record {
    uint64_t line; /* Where it starts, from 1. */
    const char *text;
    size_t length;
    char reason[BT_SUDOKU_MAX_REASON];
    bt_sudoku puzzle;
} bt_sudoku_record;

/* The layout that a text repeats, as far as the reader has learned it. */
typedef struct bt_sudoku_pattern {
    int length; /* 0 if there is none. */
    bool mid_line;
    uint64_t first_line, lines;
    uint16_t offsets[81]; /* Of each cell in `text`, which has a NUL there. */
    char text[1024];
} bt_sudoku_pattern;

typedef struct bt_sudoku_reader {
    const char *next, *end; /* The unread text. Between calls the caller may move and extend it. */
    bool at_end;            /* Nothing follows `end`. */
    const bt_sudoku_alphabet *alphabet;
    bool prime_sizes; /* Accept sizes that have no boxes, because regions will be added. */

    /* Kept by the reader; start them at zero. */
    uint64_t lines_read;
    bool mid_line, in_list, discarding_line, has_records;
    int header_fields, puzzle_field; /* From the last header that named a column of puzzles. */
    bt_sudoku_pattern pattern;
} bt_sudoku_reader;

/* Reads the next record and advances `next` past it. After BT_RECORD_NONE without `at_end`, fewer
 * than BT_SUDOKU_MAX_RECORD bytes are unread: extend them and call again. */
bt_sudoku_record_kind bt_sudoku_read(bt_sudoku_reader *reader, bt_sudoku_record *record);

#endif
