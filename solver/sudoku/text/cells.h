/* Turns rows into the cells of a puzzle, or says why they are not. */
#ifndef BT_SUDOKU_TEXT_CELLS_H
#define BT_SUDOKU_TEXT_CELLS_H

#include "backtrack/sudoku_reader.h"
#include "sudoku/text/words.h"

/* Sets the record's reason to "Line N " and the rest of a sentence; returns BT_RECORD_INVALID. */
__attribute__((format(printf, 3, 4))) bt_sudoku_record_kind
bt_refuse(bt_sudoku_record *record, uint64_t line, const char *format, ...);

/* Reads a grid from `size` rows, or from one that holds all of it. */
bt_sudoku_record_kind bt_read_cells(const bt_row *rows, int row_count, int size,
                                    bt_sudoku_record *record);

/* Reads a word that has a character for every value of every cell: the value, or a blank. */
bt_sudoku_record_kind bt_read_mark_string(const bt_row *word, int size, bt_sudoku_record *record);

/* How many bytes of a text to quote in a reason: a few whole characters. */
int bt_quotable(const char *text, int length);

#endif
