#include "core/memory.h"

#include <stdlib.h>

static bool take(bt_memory *memory, size_t bytes) {
    size_t used = atomic_load(&memory->used);
    do {
        if (bytes > memory->limit - used) {
            memory->exceeded = true;
            return false;
        }
    } while (!atomic_compare_exchange_weak(&memory->used, &used, used + bytes));
    return true;
}

bool bt_memory_reserve(bt_memory *memory, size_t bytes) {
    bt_memory *refuser = memory;
    while (refuser && take(refuser, bytes))
        refuser = refuser->parent;
    for (; refuser && memory != refuser; memory = memory->parent)
        atomic_fetch_sub(&memory->used, bytes);
    return !refuser;
}

void bt_memory_release(bt_memory *memory, size_t bytes) {
    for (; memory; memory = memory->parent)
        atomic_fetch_sub(&memory->used, bytes);
}

void *bt_reallocate(bt_memory *memory, void *block, size_t size, size_t new_size,
                    bt_status *status) {
    if (!bt_memory_reserve(memory, new_size - size)) {
        *status = BT_OVER_BUDGET;
        return NULL;
    }
    void *grown = realloc(block, new_size);
    if (!grown)
        bt_memory_release(memory, new_size - size);
    *status = grown ? BT_OK : BT_NO_MEMORY;
    return grown;
}

void bt_deallocate(bt_memory *memory, void *block, size_t size) {
    if (block)
        bt_memory_release(memory, size);
    free(block);
}
