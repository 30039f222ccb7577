/* Puzzles that are written on one line, with or without other fields around them. */
#ifndef BT_SUDOKU_TEXT_LINE_H
#define BT_SUDOKU_TEXT_LINE_H

#include "sudoku/text/cells.h"
#include "sudoku/text/scanner.h"
#include "sudoku/text/state.h"

/* Whether the row is a whole puzzle, or was meant to be one. */
bool bt_row_is_puzzle(const bt_row *row);

/* Reads a row, which the scanner has just passed, as a whole puzzle. */
bt_sudoku_record_kind bt_read_line(bt_scanner *scanner, bt_reader_state *state, const bt_row *row,
                                   bt_sudoku_record *record);

#endif
