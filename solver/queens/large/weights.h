/* A proof by weights that a board has no solution, even if queens could be cut into fractions.
 *
 * Give every diagonal a price of 0 or more, and every open row and column a worth, so that no free
 * square's row and column are together worth more than its two diagonals cost. A solution uses each
 * open row and column once and no diagonal twice, so it shows that all worths add up to no more
 * than all prices. Worths that add up to more therefore refute the board. This sees what clause
 * learning cannot in any reasonable time, such as that the squares around a large block of queens
 * in the centre share too few diagonals.
 */
#ifndef BT_QUEENS_LARGE_WEIGHTS_H
#define BT_QUEENS_LARGE_WEIGHTS_H

#include "queens/large/lines.h"

/* The search for such weights. It spreads a queen over the free squares of each row, in proportion
 * to a factor for each of a square's other lines, and scales those factors in turn towards one
 * queen in each column and at most one on each diagonal. Where that cannot be, the factors drift
 * apart without end, and their logarithms become the weights. */
typedef struct weights {
    const open_board *board;
    double *factors[CROSSINGS]; /* By line. */
    double *loads;              /* By line, of one kind at a time. */
    int32_t *whole[CROSSINGS];  /* By line: the weights that are being tried. */
    int rounds;
} weights;

/* Every open row and column must have a free square. Returns false when memory runs out. It must be
 * closed even then. */
bool bt_weights_open(weights *self, const open_board *board);
void bt_weights_close(weights *self);

/* Goes on for about so many ticks, and says whether the board is refuted. */
bool bt_weights_refute(weights *self, uint64_t ticks, bt_budget *budget);

#endif
