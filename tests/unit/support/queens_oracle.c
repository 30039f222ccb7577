#include "support/queens_oracle.h"

#include <stdlib.h>

bool oracle_is_placement(int n, const int *columns) {
    char *seen = calloc((size_t)n, 5);
    bool valid = seen;
    for (int row = 0; valid && row < n; row++) {
        int column = columns[row];
        valid = column >= 0 && column < n && !seen[column]++ && !seen[n + row + column]++ &&
                !seen[4 * n + row - column]++;
    }
    free(seen);
    return valid;
}

static bool may_stand(const bt_queens_board *board, const int *columns, int row) {
    int column = columns[row];
    if (column < 0 || column >= board->n || board->blocked[row] >> column & 1 ||
        board->placed[row] & ~(UINT64_C(1) << column))
        return false;
    for (int above = 0; above < row; above++) {
        int apart = abs(columns[above] - column);
        if (apart == 0 || (apart == row - above && (!board->has_regions || apart == 1)))
            return false;
        if (board->has_regions &&
            board->region[above][columns[above]] == board->region[row][column])
            return false;
    }
    return true;
}

bool oracle_solves_board(const bt_queens_board *board, const int *columns) {
    for (int row = 0; row < board->n; row++)
        if (!may_stand(board, columns, row))
            return false;
    return true;
}

static uint64_t walk(const bt_queens_board *board, int *columns, int row, bt_queens_visitor visit,
                     void *context) {
    if (row == board->n) {
        if (visit)
            visit(context, columns);
        return 1;
    }
    uint64_t count = 0;
    for (columns[row] = 0; columns[row] < board->n; columns[row]++)
        if (may_stand(board, columns, row))
            count += walk(board, columns, row + 1, visit, context);
    return count;
}

uint64_t oracle_walk_queens(const bt_queens_board *board, bt_queens_visitor visit, void *context) {
    int columns[BT_QUEENS_MAX_BOARD];
    return walk(board, columns, 0, visit, context);
}
