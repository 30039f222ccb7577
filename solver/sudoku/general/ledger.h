/* The solutions that a search has reported, so that one engine can start again, or take over from
 * another, without repeating any. `bt_ledger ledger = {0}` is an empty one. */
#ifndef BT_SUDOKU_GENERAL_LEDGER_H
#define BT_SUDOKU_GENERAL_LEDGER_H

#include "backtrack/budget.h"

/* Past these it records no more, and the engine in hand must finish the search itself. */
enum { BT_LEDGER_LIMIT = 4096 };

typedef struct bt_ledger {
    int cell_count;
    int count, sealed_count;
    bool has_overflowed;
    uint8_t *grids;
    size_t bytes;
    uint16_t order[BT_LEDGER_LIMIT]; /* The sealed ones, sorted. */
} bt_ledger;

void bt_ledger_clear(bt_ledger *ledger, int cell_count);
void bt_ledger_free(bt_ledger *ledger, bt_memory *memory);

bt_status bt_ledger_add(bt_ledger *ledger, const uint8_t *solution, bt_memory *memory);

/* One run of an engine finds no solution twice. So call this between runs, and bt_ledger_has then
 * looks only among those from before. */
void bt_ledger_seal(bt_ledger *ledger);
bool bt_ledger_has(const bt_ledger *ledger, const uint8_t *solution);

static inline const uint8_t *bt_ledger_at(const bt_ledger *ledger, int index) {
    return ledger->grids + (size_t)index * (size_t)ledger->cell_count;
}

#endif
