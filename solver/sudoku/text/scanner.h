/* Cuts a text into rows. A row ends with its line or at a bracket, so that a list of lists has the
 * same rows however its lines are broken. */
#ifndef BT_SUDOKU_TEXT_SCANNER_H
#define BT_SUDOKU_TEXT_SCANNER_H

#include "sudoku/text/words.h"

typedef struct bt_position {
    const char *next;
    uint64_t lines_read;
    bool mid_line;
    bool in_list; /* Inside a list of one-line puzzles, where a comma also ends a row. */
} bt_position;

typedef struct bt_scanner {
    const bt_sudoku_alphabet *alphabet;
    bt_position at;
    const char *end;
    bool saw_end; /* What was scanned might read otherwise if more text followed `end`. */
} bt_scanner;

typedef enum bt_piece {
    BT_PIECE_END,
    BT_PIECE_FILLER, /* Punctuation between brackets. */
    BT_PIECE_RULER,  /* A line of a frame. */
    BT_PIECE_GAP,    /* An empty line, a comment, or an end of a list of rows. */
    BT_PIECE_OBJECT, /* A JSON object; only the row's `text`, `end` and `line` are set. */
    BT_PIECE_ROW,
} bt_piece;

bt_piece bt_scan(bt_scanner *scanner, bt_row *row);

/* Moves to the start of the next line. Returns false if the text ends first. */
bool bt_scan_past_line(bt_scanner *scanner);

#endif
