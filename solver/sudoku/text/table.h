/* Tables with a header, as RFC 4180 has them. Each row is one record, whatever it holds. */
#ifndef BT_SUDOKU_TEXT_TABLE_H
#define BT_SUDOKU_TEXT_TABLE_H

#include "sudoku/text/scanner.h"
#include "sudoku/text/state.h"

/* If the line at the scanner is a header, passes it and sets `table` and the record's `row`.
 * `is_first` allows one that only the rows below it show to be a header. */
bool bt_read_header(bt_scanner *scanner, bool is_first, bt_table *table, bt_sudoku_record *record);

/* Passes a row, and sets the record's `row`. Returns BT_RECORD_ROW with the field of its puzzle,
 * BT_RECORD_INVALID if it does not fit the table, or BT_RECORD_NONE for a line that is no row. */
bt_sudoku_record_kind bt_read_table_row(bt_scanner *scanner, const bt_table *table,
                                        bt_table_field *puzzle, bt_sudoku_record *record);

#endif
