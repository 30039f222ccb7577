/* Pieces: the placements of queens on given rows and columns of a quadrant. */
#ifndef BT_QUEENS_JOIN_PIECES_H
#define BT_QUEENS_JOIN_PIECES_H

#include "queens/join/match.h"
#include "queens/join/plan.h"

/* Runs of pieces, each followed by padding to a whole vector. `piece_shelf shelf = {0}` is empty.
 */
typedef struct {
    uint64_t *words[2]; /* The same pieces as they lie in the west and in the east. */
    uint32_t size, capacity;
} piece_shelf;

typedef struct {
    uint32_t start, count;
} piece_run;

/* Appends the pieces on these rows and columns, of which there are equally many. */
bt_status bt_join_shelve(const join_layout *layout, unsigned rows, unsigned columns,
                         bt_budget *budget, piece_shelf *shelf, piece_run *run);
void bt_join_shelf_free(piece_shelf *shelf, bt_memory *memory);

/* All the pieces on one set of columns. */
typedef struct {
    piece_shelf shelf;
    piece_run *runs; /* By the place of the rows in the plan. */
} piece_store;

/* Makes a store for each set of columns. Free them whatever the status. */
bt_status bt_join_stores_make(const join_layout *layout, const join_plan *plan, bt_budget *budget,
                              piece_store **stores);
void bt_join_stores_free(piece_store *stores, const join_plan *plan, bt_memory *memory);

#endif
