/* A search as clauses, for CaDiCaL. */
#ifndef BT_SUDOKU_GENERAL_FORMULA_H
#define BT_SUDOKU_GENERAL_FORMULA_H

#include "sudoku/general/search.h"

typedef struct bt_formula bt_formula;

/* Encodes the model under the search's candidates, or returns NULL and a status. */
bt_formula *bt_formula_open(bt_search *search, bt_budget *budget, bt_status *status);
void bt_formula_close(bt_formula *formula);

/* Reports solutions that the ledger lacks, until the search is complete or has enough, or about
 * this many ticks have passed, or the result has `most` solutions. A later call goes on from there.
 */
bt_status bt_formula_search(bt_formula *self, uint64_t ticks, uint64_t most,
                            bt_sudoku_result *result);

#endif
