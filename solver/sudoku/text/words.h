/* Words, the runs of characters between spaces, separators and frames, and what a row of them
 * looks like. */
#ifndef BT_SUDOKU_TEXT_WORDS_H
#define BT_SUDOKU_TEXT_WORDS_H

#include "sudoku/text/alphabet.h"

/* A word or a row with more cells than this is not one row of a grid, but a whole puzzle. */
enum { BT_WIDEST_ROW = 32 };

typedef struct bt_tally {
    int characters; /* A word such as `null` or `8.0e+00` counts as one. */
    int plain;      /* Digits and blanks. */
    int blanks, strays;
    int highest; /* The greatest value of any one character. */
} bt_tally;

typedef struct bt_word {
    const char *text;
    int length;
    int field;    /* How many of the row's separators come before it. */
    bool spelled; /* One cell, of value tally.highest, that is spelled like `null` or `8.0e+00`. */
    bool rounded; /* A long number that a spreadsheet has cut short, like `8.2E+80`. */
    bt_tally tally;
} bt_word;

typedef enum bt_layout {
    BT_SPACED,    /* A word is a cell:                 8 2 . | . 17 . */
    BT_SEPARATED, /* A field is a cell, maybe empty:   8,2,,,,,,3,5   */
    BT_PACKED,    /* A character is a cell:            82.|...|.35    */
} bt_layout;

/* The words of one line, or of one pair of brackets. */
typedef struct bt_row {
    const bt_sudoku_alphabet *alphabet;
    const char *text, *end;
    uint64_t line;
    bool whole_line;

    /* Set by bt_row_measure. */
    bt_tally tally;
    int words, shortest, longest;
    int plain_words, prose_words; /* Those of digits and blanks alone, and those with none. */
    int separator, fields;        /* The separator is BT_COMMA to BT_BAR. */
    bool last_field_empty, has_rounded_number;
    bt_layout layout;
    int width; /* In cells, under that layout. */
} bt_row;

/* Walks through the words of a row. */
typedef struct bt_words {
    const bt_row *row;
    const char *next;
    int separators[BT_BAR - BT_COMMA + 1]; /* How many of each kind have been passed. */
} bt_words;

static inline bt_words bt_words_of(const bt_row *row) {
    return (bt_words){.row = row, .next = row->text};
}

bool bt_next_word(bt_words *words, bt_word *word);

/* The length of the non-ASCII space, byte-order mark or box-drawing character at `text`, or 0. */
int bt_wide_space(const char *text, const char *end);

void bt_row_measure(bt_row *row);

/* Whether the row is only separators, as a spreadsheet saves an empty one. */
static inline bool bt_row_is_bare(const bt_row *row) {
    return !row->words;
}

/* Whether it holds something that no grid of its width could. */
static inline bool bt_row_is_dirty(const bt_row *row) {
    return row->tally.strays || row->tally.highest > row->width;
}

/* Whether it is a line of a frame, an empty line or other punctuation. */
bool bt_row_is_ruler(const bt_row *row);

/* Whether it is language rather than a row of cells, even a damaged one. */
bool bt_row_is_prose(const bt_row *row);

#endif
