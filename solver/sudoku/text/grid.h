/* Lines that are shorter than a puzzle: the rows of a grid, and what stands above or alone. */
#ifndef BT_SUDOKU_TEXT_GRID_H
#define BT_SUDOKU_TEXT_GRID_H

#include "sudoku/text/run.h"

/* Reads what starts with `first`, which the scanner has passed since it was at `start`. Returns
 * BT_RECORD_NONE if that proves to be a title, a heading or a ruler. */
bt_sudoku_record_kind bt_read_grid(bt_scanner *scanner, bt_position start, bt_reader_state *state,
                                   const bt_row *first, bt_sudoku_record *record);

#endif
