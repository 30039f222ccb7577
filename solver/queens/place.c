/* One solution on a plain board of any size. */
#include <stdlib.h>
#include <string.h>

#include "core/bits.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/verify.h"
#include "queens/check.h"
#include "queens/rows.h"

enum {
    ROWS_PER_POLL = 1 << 14,
    TICKS_PER_TRY = 8,
    TICKS_PER_SWAP = 4,
    /* How many columns a row tries before it takes one from a row that is already filled. */
    PATIENCE = 128,
    /* How many filled rows it then asks before the search starts again. */
    SWAP_PATIENCE = 1 << 14,
    /* A large board outgrows the cache, so memory is asked for this many steps early. */
    LOOKAHEAD = 24,
};

/* Two staircases of knight's moves, the odd columns and then the even. They cross on a diagonal
 * when n leaves 2 or 3 on division by 6, which moving a few queens to the end of a staircase mends.
 */
static int pattern_column(int n, int row) {
    int odd_columns = n / 2, step = row - odd_columns, even_columns = n - odd_columns;
    if (n % 6 == 3)
        return step < 0 ? 2 * ((row + 1) % odd_columns) + 1 : 2 * ((step + 2) % even_columns);
    if (step < 0)
        return 2 * row + 1;
    if (n % 6 != 2)
        return 2 * step;
    if (step < 2)
        return 2 - 2 * step;
    return row == n - 1 ? 4 : 2 * step + 2;
}

static bt_status construct(int n, bt_budget *budget, int *columns) {
    for (int row = 0; row < n;) {
        int end = n - row < ROWS_PER_POLL ? n : row + ROWS_PER_POLL;
        if (!bt_budget_spend(budget, 2 * (uint64_t)(end - row)))
            return BT_STOPPED;
        for (; row < end; row++)
            columns[row] = pattern_column(n, row);
    }
    return BT_OK;
}

/* A local search after Sosič and Gu. `columns` is always a permutation, and the rows above the
 * current one are free of attacks, so one bit for each diagonal is all the state there is. */
typedef struct {
    int n;
    int *columns;
    uint64_t *diagonals; /* 2n rising ones, then 2n falling ones. */
    int cursor;          /* Circles through the unused columns, which keeps the reads in order. */
    bt_random random;
    bt_budget *budget;
} scatter;

static uint64_t diagonal_bit(const scatter *state, int index) {
    return state->diagonals[(unsigned)index / 64] >> (index & 63) & 1;
}

static bool is_safe(const scatter *state, int row, int column) {
    return !(diagonal_bit(state, row + column) | diagonal_bit(state, 3 * state->n + column - row));
}

static void toggle_queen(scatter *state, int row, int column) {
    int rising = row + column, falling = 3 * state->n + column - row;
    state->diagonals[(unsigned)rising / 64] ^= bit_at(rising);
    state->diagonals[(unsigned)falling / 64] ^= bit_at(falling);
}

static bool spend_try(scatter *state) {
    state->budget->stats.nodes++;
    return bt_budget_spend(state->budget, TICKS_PER_TRY);
}

static void swap_columns(scatter *state, int row, int other) {
    int column = state->columns[row];
    state->columns[row] = state->columns[other];
    state->columns[other] = column;
}

static void prefetch_diagonals(const scatter *state, int row) {
    if (state->cursor + LOOKAHEAD >= state->n)
        return;
    int column = state->columns[state->cursor + LOOKAHEAD];
    __builtin_prefetch(&state->diagonals[(row + column) / 64]);
    __builtin_prefetch(&state->diagonals[(3 * state->n + column - row) / 64]);
}

static bool take_unused_column(scatter *state, int row) {
    int unused = state->n - row;
    for (int tries = unused < PATIENCE ? unused : PATIENCE; tries && spend_try(state); tries--) {
        if (++state->cursor == state->n || state->cursor < row)
            state->cursor = row;
        prefetch_diagonals(state, row);
        if (is_safe(state, row, state->columns[state->cursor])) {
            swap_columns(state, row, state->cursor);
            return true;
        }
    }
    return false;
}

static bool swap_with_filled_row(scatter *state, int row) {
    int unused = state->columns[row];
    for (int tries = row < SWAP_PATIENCE / 2 ? 2 * row : SWAP_PATIENCE; tries && spend_try(state);
         tries--) {
        int other = (int)bt_random_below(&state->random, (uint32_t)row);
        int column = state->columns[other];
        if (!is_safe(state, other, unused) || !is_safe(state, row, column) ||
            row - other == abs(column - unused))
            continue;
        toggle_queen(state, other, column);
        toggle_queen(state, other, unused);
        swap_columns(state, row, other);
        return true;
    }
    return false;
}

static bool shuffle_columns(scatter *state) {
    for (int first = 0; first < state->n; first += LOOKAHEAD) {
        int count = state->n - first < LOOKAHEAD ? state->n - first : LOOKAHEAD, others[LOOKAHEAD];
        if (!bt_budget_spend(state->budget, (uint64_t)count * TICKS_PER_SWAP))
            return false;
        for (int step = 0; step < count; step++) {
            others[step] = (int)bt_random_below(&state->random, (uint32_t)(first + step) + 1);
            __builtin_prefetch(&state->columns[others[step]]);
        }
        for (int step = 0; step < count; step++) {
            state->columns[first + step] = first + step;
            swap_columns(state, first + step, others[step]);
        }
    }
    return true;
}

static bool fill_rows(scatter *state) {
    for (int row = 0; row < state->n; row++) {
        if (!take_unused_column(state, row) && !swap_with_filled_row(state, row))
            return false;
        toggle_queen(state, row, state->columns[row]);
    }
    return true;
}

static bt_status place_at_random(int n, uint64_t seed, bt_budget *budget, int *columns) {
    size_t bytes = ((size_t)n * 4 / 64 + 1) * sizeof(uint64_t);
    bt_status status;
    scatter state = {n, columns, bt_allocate(budget->memory, bytes, &status), 0, {seed}, budget};
    if (!state.diagonals)
        return status;
    status = BT_STOPPED;
    while (status == BT_STOPPED && shuffle_columns(&state)) {
        memset(state.diagonals, 0, bytes);
        if (fill_rows(&state))
            status = BT_OK;
    }
    bt_deallocate(budget->memory, state.diagonals, bytes);
    return status;
}

bt_status bt_queens_place(int n, const uint64_t *seed, bt_budget *budget, int *columns,
                          bool *found) {
    *found = false;
    if (n < 1 || n > BT_QUEENS_MAX_PLACE)
        return BT_INVALID;
    bt_status status;
    /* Only an exhaustive search can tell that a tiny board has no solution. */
    if (n < 4 || (!seed && n <= BT_QUEENS_PLACE_BY_ROWS)) {
        status = bt_queens_first_by_rows(n, budget, columns, found);
    } else {
        status = seed ? place_at_random(n, *seed, budget, columns) : construct(n, budget, columns);
        *found = status == BT_OK;
    }
    BT_VERIFY(!*found || bt_queens_is_placement(n, columns));
    return status;
}
