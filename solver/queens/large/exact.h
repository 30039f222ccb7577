/* The exact search of a large board: clause learning, with a variable for each free square. */
#ifndef BT_QUEENS_LARGE_EXACT_H
#define BT_QUEENS_LARGE_EXACT_H

#include "queens/large/lines.h"
#include "search/cdcl.h"

typedef struct exact_search {
    const open_board *board;
    bt_cdcl *solver;
    int count;
    bt_queens_square *squares; /* By variable. */
    bt_literal *sorted;        /* Room for a literal of each. */
    int *ends;                 /* Room for a number for each line, and one more. */
    size_t bytes;
} exact_search;

/* The board has so many free squares, and some in every open row and column. The search must be
 * closed whatever this returns; a zeroed one may be too. */
bt_status bt_exact_open(exact_search *self, const open_board *board, size_t squares,
                        bt_budget *budget);
void bt_exact_close(exact_search *self, bt_budget *budget);

/* Goes on for about so many ticks. A solution goes into the board's `columns`. */
bt_status bt_exact_go_on(exact_search *self, uint64_t ticks, bt_cdcl_verdict *verdict);

#endif
