/* Allocations that are reserved on an account first. A NULL account grants everything. */
#ifndef BT_CORE_MEMORY_H
#define BT_CORE_MEMORY_H

#include "backtrack/budget.h"

/* Grows a block of `size` bytes, or NULL and 0, to `new_size`, and sets *status. If that fails it
 * returns NULL, and the block and the account are as they were. */
void *bt_reallocate(bt_memory *memory, void *block, size_t size, size_t new_size,
                    bt_status *status);

static inline void *bt_allocate(bt_memory *memory, size_t size, bt_status *status) {
    return bt_reallocate(memory, NULL, 0, size, status);
}

/* Frees a block of `size` bytes. Does nothing with NULL. */
void bt_deallocate(bt_memory *memory, void *block, size_t size);

#endif
