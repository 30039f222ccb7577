/* A plain solver and answer checker for any Sudoku. They share no code with the engines. */
#ifndef TESTS_SUPPORT_SUDOKU_ORACLE_H
#define TESTS_SUPPORT_SUDOKU_ORACLE_H

#include "backtrack/sudoku.h"
#include "core/random.h"

/* Whether `solution` keeps the givens and obeys every rule of `puzzle`. */
bool oracle_accepts(const bt_sudoku *puzzle, const uint8_t *solution);

/* Counts solutions up to `limit`, and copies the first to `solution` unless that is NULL.
 * Quick enough for 9×9 grids, well-filled larger ones, and killers with small cages. `rules` are
 * tried on full grids only, so the puzzle must have few solutions without them. */
uint64_t oracle_count(const bt_sudoku *puzzle, uint64_t limit, uint8_t *solution);

enum { WITH_REGIONS = 1, WITH_DIAGONAL = 2, WITH_CAGES = 4, WITH_CANDIDATES = 8, WITH_ALL = 15 };

/* Makes a random puzzle with the WITH_ rules in `variants`, of which `solution` is one solution.
 * Each cell is given with the chance `percent_given`. Regions and cages need not be connected.
 * WITH_DIAGONAL is for sizes up to 9. */
void oracle_random_puzzle(bt_sudoku *puzzle, uint8_t *solution, int size, int variants,
                          uint32_t percent_given, bt_random *random);

#endif
