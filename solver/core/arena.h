/* Many small allocations that are freed together. `bt_arena arena = {0}` is an empty one. */
#ifndef BT_CORE_ARENA_H
#define BT_CORE_ARENA_H

#include "backtrack/budget.h"

typedef struct bt_arena {
    bt_memory *memory; /* The account that it draws on, or NULL. Set it while the arena is empty. */
    struct bt_arena_block *last;
    char *next, *end;
} bt_arena;

/* Returns `size` bytes, aligned for any vector. If *status is not BT_OK, or the allocation fails
 * and so sets it, the result is NULL. */
void *bt_arena_take(bt_arena *arena, size_t size, bt_status *status);

/* The same, filled with zeros or with a copy. */
void *bt_arena_zeros(bt_arena *arena, size_t size, bt_status *status);
void *bt_arena_copy(bt_arena *arena, const void *bytes, size_t size, bt_status *status);

void bt_arena_empty(bt_arena *arena);

#endif
