/* A line of HoDoKu's library: `:technique:candidates:cells:deleted marks:...`. Among the cells, a
 * plus stands before a value that the player placed. A deleted mark is a value, row and column. */
#ifndef BT_SUDOKU_TEXT_HODOKU_H
#define BT_SUDOKU_TEXT_HODOKU_H

#include "sudoku/text/cells.h"

/* Returns BT_RECORD_NONE for a row of any other form. */
bt_sudoku_record_kind bt_read_hodoku(const bt_row *row, bt_sudoku_record *record);

#endif
