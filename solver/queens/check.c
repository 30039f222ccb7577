#include "queens/check.h"

#include <stdlib.h>

#include "core/bits.h"

bool bt_queens_is_placement(int n, const int *columns) {
    bool *taken = calloc(5, (size_t)n), fits = true;
    for (int row = 0; taken && fits && row < n; row++) {
        int column = columns[row], lines[] = {column, n + row + column, 4 * n + row - column};
        fits = column >= 0 && column < n;
        for (int i = 0; fits && i < 3; i++) {
            fits = !taken[lines[i]];
            taken[lines[i]] = true;
        }
    }
    free(taken);
    return fits;
}

bool bt_queens_solves(const bt_queens_board *board, const int *columns) {
    int n = board->n, stars = bt_queens_stars(board);
    int in_column[BT_QUEENS_MAX_BOARD] = {0}, in_region[BT_QUEENS_MAX_BOARD] = {0};
    uint64_t above = 0;
    for (int row = 0; row < n; row++) {
        uint64_t here = 0;
        for (int i = 0; i < stars; i++) {
            int column = columns[row * stars + i];
            if (column < 0 || column >= n || here >> column || ++in_column[column] > stars ||
                (board->has_regions && ++in_region[board->region[row][column]] > stars))
                return false;
            here |= bit_at(column);
        }
        if (here & (here << 1 | above | above << 1 | above >> 1 | board->blocked[row]) ||
            board->placed[row] & ~here)
            return false;
        above = here;
    }
    for (int row = 0; !board->has_regions && row < n; row++)
        for (int other = 0; other < row; other++)
            if (abs(columns[row] - columns[other]) == row - other)
                return false;
    return true;
}
