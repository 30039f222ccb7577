/* What may be skipped: the lines that cannot be part of a puzzle. */
#ifndef BT_SUDOKU_TEXT_TITLES_H
#define BT_SUDOKU_TEXT_TITLES_H

#include "sudoku/text/words.h"

/* Whether the row is language, such as `Grid 01`, and holds no piece of a grid. */
bool bt_row_is_prose(const bt_row *row);

/* Whether it is a short tag that no puzzle starts with: `Q1`, `2026-03-08`, `* 3 *`, `49151`. */
bool bt_row_is_tag(const bt_row *row);

/* Whether it is a short number, which may be a title or what is left of a puzzle. */
bool bt_row_is_number(const bt_row *row);

/* Whether it has no value and is mostly strokes: a ruler, or an empty row where `-` is the blank.
 */
bool bt_row_is_strokes(const bt_row *row);

/* Whether it may name the columns: 0 1 2, 1 2 3, A B C or V1 V2 V3. */
bool bt_row_is_heading(const bt_row *row);

/* Whether the first words of three rows count up in the same way. */
bool bt_rows_are_labelled(const bt_row rows[3]);

#endif
