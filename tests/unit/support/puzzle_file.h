/* Puzzles as plain numbers, which tests/bench/requests.mjs writes for the benchmarks' drivers. */
#ifndef TESTS_SUPPORT_PUZZLE_FILE_H
#define TESTS_SUPPORT_PUZZLE_FILE_H

#include <stdio.h>

#include "backtrack/sudoku_rules.h"

/* Returns false at the end of the file. The puzzle's rules last until the next call. */
bool read_puzzle(FILE *file, bt_sudoku *puzzle);

#endif
