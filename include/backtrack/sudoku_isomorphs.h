/* Isomorphs: the same puzzle with its values renamed, with its bands, stacks and the lines within
 * each reordered and, where boxes are square, perhaps transposed. */
#ifndef BACKTRACK_SUDOKU_ISOMORPHS_H
#define BACKTRACK_SUDOKU_ISOMORPHS_H

#include "backtrack/sudoku.h"

/* Whether a puzzle has boxes, of any size, and no other rule or restriction. The functions below
 * take only these. */
bool bt_sudoku_has_isomorphs(const bt_sudoku *puzzle);

/* The image's cell in row r and column c is the original's cell rows[r] + columns[c], renamed. */
typedef struct bt_isomorphism {
    int size;
    uint16_t rows[BT_SUDOKU_MAX_SIZE], columns[BT_SUDOKU_MAX_SIZE];
    uint8_t values[BT_SUDOKU_MAX_SIZE + 1]; /* A blank stays one. */
} bt_isomorphism;

void bt_isomorphism_apply(const bt_isomorphism *map, const uint8_t *cells, uint8_t *image);

typedef struct bt_shuffler {
    int box_height, box_width;
    uint64_t state;
} bt_shuffler;

/* Starts a stream of random isomorphisms. It follows from the seed and from the givens, so one
 * seed serves a whole collection, and is the same on every machine. */
bt_shuffler bt_shuffler_for(const bt_sudoku *puzzle, uint64_t seed);

void bt_shuffler_next(bt_shuffler *shuffler, bt_isomorphism *map);

enum { BT_SMALL_CANONICAL = 6 };

/* Like bt_sudoku_canonical, for a 4×4 or 6×6 puzzle. One whose boxes are higher than wide is
 * transposed first. Returns BT_INVALID for a larger one, or if two givens clash. */
bt_status bt_sudoku_small_canonical(const bt_sudoku *puzzle, bt_budget *budget, uint8_t *canonical);

#endif
