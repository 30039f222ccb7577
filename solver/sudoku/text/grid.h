/* Puzzles that are written one row at a time. */
#ifndef BT_SUDOKU_TEXT_GRID_H
#define BT_SUDOKU_TEXT_GRID_H

#include "sudoku/text/cells.h"
#include "sudoku/text/scanner.h"

/* Reads the grid that starts with `first`, which the scanner has just passed, and moves the scanner
 * past it. Returns BT_RECORD_NONE if `first` proves to be a title or a heading. */
bt_sudoku_record_kind bt_read_grid(bt_scanner *scanner, const bt_row *first, bool has_records,
                                   bt_sudoku_record *record);

#endif
