/* The lexicographic order of placements, each an array with a column for each row. */
#ifndef BT_QUEENS_ORDER_H
#define BT_QUEENS_ORDER_H

#include <stdbool.h>

/* Whether `after` is NULL, or has `count` columns of the board. */
static inline bool is_valid_after(const int *after, int n, int count) {
    for (int i = 0; after && i < count; i++)
        if (after[i] < 0 || after[i] >= n)
            return false;
    return true;
}

/* Compares the first rows of two placements, like strcmp. */
static inline int compare_rows(const int *left, const int *right, int rows) {
    for (int row = 0; row < rows; row++)
        if (left[row] != right[row])
            return left[row] - right[row];
    return 0;
}

#endif
