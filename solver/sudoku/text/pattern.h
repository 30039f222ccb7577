/* Files repeat one layout. Once the general rules have read a classic puzzle from some text, the
 * same text with other digits needs no rules: it is compared, and its cells are picked out. */
#ifndef BT_SUDOKU_TEXT_PATTERN_H
#define BT_SUDOKU_TEXT_PATTERN_H

#include "backtrack/sudoku_reader.h"

/* Takes for the pattern the text from `start` to the reader's position, which gave `record`, if its
 * only digits and dots are the cells and it comes again at once. `line` counts the lines before it.
 */
void bt_learn_pattern(bt_sudoku_reader *reader, const char *start, uint64_t line,
                      const bt_sudoku_record *record);

/* Reads the next record if it fits the pattern. So must the one after it, since the rules look
 * that far to find a grid's end. */
bool bt_read_by_pattern(bt_sudoku_reader *reader, bt_sudoku_record *record);

#endif
