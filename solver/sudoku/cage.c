#include "sudoku/cage.h"

typedef struct listing {
    int values[BT_SUDOKU_MAX_SIZE];        /* Rising. */
    int sum_below[BT_SUDOKU_MAX_SIZE + 1]; /* Of the values before each index. */
    uint32_t *list;
    int count, capacity;
} listing;

/* Completes `chosen` in every way with `length` of the first `available` values. */
static bool extend(listing *job, uint32_t chosen, int available, int length, int sum) {
    if (length == 0) {
        if (sum != 0)
            return true;
        if (job->count == job->capacity)
            return false;
        job->list[job->count++] = chosen;
        return true;
    }
    for (int top = available - 1; top >= length - 1; top--) {
        if (job->sum_below[top + 1] - job->sum_below[top + 1 - length] < sum)
            break;
        int value = job->values[top];
        if (value + job->sum_below[length - 1] <= sum &&
            !extend(job, chosen | 1U << (value - 1), top, length - 1, sum - value))
            return false;
    }
    return true;
}

int bt_cage_combinations(uint32_t values, int length, int sum, uint32_t *list, int capacity) {
    listing job = {.list = list, .capacity = capacity};
    int available = 0;
    for (; values; values &= values - 1, available++) {
        job.values[available] = __builtin_ctz(values) + 1;
        job.sum_below[available + 1] = job.sum_below[available] + job.values[available];
    }
    if (!extend(&job, 0, available, length, sum))
        return -1;
    memset(list + job.count, 0, BT_CAGE_PADDING * sizeof *list);
    return job.count;
}
