#include "queens/join/pieces.h"

#include <stdlib.h>

#include "backtrack/parallel.h"
#include "core/bits.h"

enum { TICKS_PER_NODE = 6, FIRST_CAPACITY = 128 };

typedef struct {
    const join_layout *layout;
    piece_shelf *shelf;
    bt_budget *budget;
    bt_status status;
} maker;

static size_t shelf_bytes(uint32_t capacity) {
    return 2 * sizeof(uint64_t) * capacity;
}

static bt_status grow(piece_shelf *shelf, bt_memory *memory) {
    uint32_t extra = shelf->capacity ? shelf->capacity : FIRST_CAPACITY;
    if (!bt_memory_reserve(memory, shelf_bytes(extra)))
        return BT_OVER_BUDGET;
    shelf->capacity += extra;
    for (int side = WEST; side <= EAST; side++) {
        uint64_t *words = realloc(shelf->words[side], shelf->capacity * sizeof *words);
        if (!words)
            return BT_NO_MEMORY;
        shelf->words[side] = words;
    }
    return BT_OK;
}

static inline bool append(maker *state, uint64_t west, uint64_t east) {
    piece_shelf *shelf = state->shelf;
    if (shelf->size == shelf->capacity &&
        (state->status = grow(shelf, state->budget->memory)) != BT_OK)
        return false;
    shelf->words[WEST][shelf->size] = west;
    shelf->words[EAST][shelf->size++] = east;
    return true;
}

/* `rising` has bit row + column of each queen so far, and `falling` bit column - row + MAX_HALF. */
static bool extend(maker *state, uint64_t rows, uint64_t columns, uint64_t rising, uint64_t falling,
                   uint64_t west, uint64_t east) {
    if (!rows)
        return append(state, west, east);
    if (!bt_budget_spend(state->budget, TICKS_PER_NODE)) {
        state->status = BT_STOPPED;
        return false;
    }
    int row = take_bit(&rows);
    for (uint64_t choices = columns & ~(rising >> row | falling >> (MAX_HALF - row)); choices;) {
        int column = take_bit(&choices);
        const uint64_t *queen = state->layout->square[row][column];
        if (!extend(state, rows, columns ^ bit_at(column), rising | bit_at(row + column),
                    falling | bit_at(column - row + MAX_HALF), west | queen[WEST],
                    east | queen[EAST]))
            return false;
    }
    return true;
}

bt_status bt_join_shelve(const join_layout *layout, unsigned rows, unsigned columns,
                         bt_budget *budget, piece_shelf *shelf, piece_run *run) {
    maker state = {layout, shelf, budget, BT_OK};
    run->start = shelf->size;
    bool going = extend(&state, rows, columns, 0, 0, 0, 0);
    run->count = shelf->size - run->start;
    while (going && shelf->size % MAX_LANES)
        going = append(&state, PADDING_BIT, PADDING_BIT);
    return state.status;
}

void bt_join_shelf_free(piece_shelf *shelf, bt_memory *memory) {
    free(shelf->words[WEST]);
    free(shelf->words[EAST]);
    bt_memory_release(memory, shelf_bytes(shelf->capacity));
}

typedef struct {
    const join_layout *layout;
    const join_plan *plan;
    piece_store *stores;
} stocking;

static bt_status stock(void *context, size_t columns, int worker, bt_budget *budget) {
    (void)worker;
    const stocking *job = context;
    int size = bit_count(columns);
    uint32_t row_sets = count_of_size(job->plan, size);
    piece_store store = {.runs = malloc(row_sets * sizeof(piece_run))};
    bt_status status = store.runs ? BT_OK : BT_NO_MEMORY;
    for (uint32_t place = 0; place < row_sets && status == BT_OK; place++)
        status = bt_join_shelve(job->layout, sets_of_size(job->plan, size)[place],
                                (unsigned)columns, budget, &store.shelf, &store.runs[place]);
    job->stores[columns] = store;
    return status;
}

bt_status bt_join_stores_make(const join_layout *layout, const join_plan *plan, bt_budget *budget,
                              piece_store **stores) {
    size_t sets = (size_t)1 << plan->half;
    if (!(*stores = calloc(sets, sizeof **stores)))
        return BT_NO_MEMORY;
    return bt_parallel_for(budget, sets, stock, &(stocking){layout, plan, *stores});
}

void bt_join_stores_free(piece_store *stores, const join_plan *plan, bt_memory *memory) {
    for (size_t columns = 0; stores && columns < (size_t)1 << plan->half; columns++) {
        bt_join_shelf_free(&stores[columns].shelf, memory);
        free(stores[columns].runs);
    }
    free(stores);
}
