/* The wide search: teams that each search 256 branches at once, on all the budget's threads. */
#ifndef BT_SUDOKU_WIDE_WIDE_H
#define BT_SUDOKU_WIDE_WIDE_H

#include "sudoku/general/search.h"

typedef struct bt_wide bt_wide;

/* Takes over the root and the weights of a search that has given up, or returns NULL and a status.
 * BT_TOO_LARGE means that the model does not suit it. */
bt_wide *bt_wide_open(bt_search *search, bt_budget *budget, bt_status *status);
void bt_wide_close(bt_wide *wide);

/* Works for a few milliseconds, and reports the solutions that it finds and the ledger lacks. */
bt_status bt_wide_take_turn(bt_wide *self, bt_sudoku_result *result);

/* The ticks that the whole search is expected to take, or 0 if that is not known yet. */
double bt_wide_estimate(const bt_wide *wide);

#endif
