/* Puzzles that are written on one line, with or without other fields around them. */
#ifndef BT_SUDOKU_TEXT_LINE_H
#define BT_SUDOKU_TEXT_LINE_H

#include "sudoku/text/cells.h"

/* Whether the row is a whole puzzle, or was meant to be one. */
bool bt_row_is_puzzle(const bt_row *row);

/* The field in which a header names a column of puzzles, or -1. */
int bt_puzzle_field_of(const bt_row *header);

/* Reads a row as a whole puzzle. `puzzle_field` is what a header said of such rows, or -1. */
bt_sudoku_record_kind bt_read_line(const bt_row *row, int puzzle_field, bt_sudoku_record *record);

#endif
