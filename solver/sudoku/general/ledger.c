#include "sudoku/general/ledger.h"

#include <string.h>

#include "core/memory.h"

void bt_ledger_clear(bt_ledger *ledger, int cell_count) {
    ledger->cell_count = cell_count;
    ledger->count = ledger->sealed_count = 0;
    ledger->has_overflowed = false;
}

void bt_ledger_free(bt_ledger *ledger, bt_memory *memory) {
    bt_deallocate(memory, ledger->grids, ledger->bytes);
}

bt_status bt_ledger_add(bt_ledger *ledger, const uint8_t *solution, bt_memory *memory) {
    size_t size = (size_t)ledger->cell_count, used = (size_t)ledger->count * size;
    ledger->has_overflowed = ledger->count == BT_LEDGER_LIMIT;
    if (ledger->has_overflowed)
        return BT_OK;
    if (used + size > ledger->bytes) {
        bt_status status;
        uint8_t *grids =
            bt_reallocate(memory, ledger->grids, ledger->bytes, 2 * (used + size), &status);
        if (!grids)
            return status;
        ledger->grids = grids;
        ledger->bytes = 2 * (used + size);
    }
    memcpy(ledger->grids + used, solution, size);
    ledger->count++;
    return BT_OK;
}

/* How many of the sealed ones come before this solution. */
static int rank_of(const bt_ledger *ledger, const uint8_t *solution) {
    int low = 0, high = ledger->sealed_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (memcmp(bt_ledger_at(ledger, ledger->order[middle]), solution,
                   (size_t)ledger->cell_count) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void bt_ledger_seal(bt_ledger *ledger) {
    for (; ledger->sealed_count < ledger->count; ledger->sealed_count++) {
        int rank = rank_of(ledger, bt_ledger_at(ledger, ledger->sealed_count));
        memmove(ledger->order + rank + 1, ledger->order + rank,
                (size_t)(ledger->sealed_count - rank) * sizeof *ledger->order);
        ledger->order[rank] = (uint16_t)ledger->sealed_count;
    }
}

bool bt_ledger_has(const bt_ledger *ledger, const uint8_t *solution) {
    int rank = rank_of(ledger, solution);
    return rank < ledger->sealed_count &&
           !memcmp(bt_ledger_at(ledger, ledger->order[rank]), solution, (size_t)ledger->cell_count);
}
