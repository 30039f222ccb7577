/* From a board to its conflicts, its rules and its first position. */
#include "queens/board/position.h"

enum { TICKS_PER_SQUARE = 2, TICKS_PER_LINE = 4, TICKS_PER_REGION = 8 };

static bool is_placed(const bt_queens_board *board, int row, int column) {
    return board->placed[row] >> column & 1;
}

/* Moves to the next square of a line that runs in steps of (down, across). */
static bool next_on_line(const bt_queens_board *board, int down, int across, int *row,
                         int *column) {
    int reach = board->has_regions && down && across ? 1 : board->n;
    for (; reach; reach--) {
        *row += down;
        *column += across;
        if (*row >= board->n || *column < 0 || *column >= board->n)
            return false;
        if (is_placed(board, *row, *column))
            return true;
    }
    return false;
}

static bool next_in_region(const bt_queens_board *board, int *row, int *column) {
    int n = board->n, region = board->region[*row][*column];
    for (int cell = *row * n + *column + 1; cell < n * n; cell++) {
        *row = cell / n;
        *column = cell % n;
        if (is_placed(board, *row, *column) && board->region[*row][*column] == region)
            return true;
    }
    return false;
}

void bt_queens_conflicts(const bt_queens_board *board, bt_queens_conflict_visitor visit,
                         void *context) {
    static const struct {
        int down, across;
        const char *unit;
    } lines[] = {{0, 1, "row"}, {1, 0, "column"}, {1, -1, "diagonal"}, {1, 1, "diagonal"}};
    for (int row = 0; row < board->n; row++)
        for (uint64_t queens = board->placed[row]; queens;) {
            int column = take_bit(&queens);
            for (size_t line = 0; line < sizeof lines / sizeof *lines; line++) {
                bt_queens_conflict pair = {{row, row}, {column, column}, lines[line].unit};
                if (next_on_line(board, lines[line].down, lines[line].across, &pair.rows[1],
                                 &pair.columns[1]) &&
                    !visit(context, &pair))
                    return;
            }
            bt_queens_conflict pair = {{row, row}, {column, column}, "region"};
            if (board->has_regions && next_in_region(board, &pair.rows[1], &pair.columns[1]) &&
                !visit(context, &pair))
                return;
        }
}

bool bt_queens_board_is_valid(const bt_queens_board *board) {
    int n = board->n;
    if (n < 1 || n > BT_QUEENS_MAX_BOARD)
        return false;
    for (int row = 0; row < n; row++) {
        uint64_t blocked = board->blocked[row], placed = board->placed[row];
        if (blocked & placed || (blocked | placed) & ~first_bits(n))
            return false;
        for (int column = 0; board->has_regions && column < n; column++)
            if (board->region[row][column] >= n)
                return false;
    }
    return true;
}

static void map_regions(board_rules *rules) {
    int n = rules->n;
    for (int region = 0; region < n; region++) {
        rules->region_rows[region] = 0;
        memset(rules->region_squares[region], 0, 2 * (size_t)rules->stride * sizeof(uint64_t));
    }
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            int region = rules->board->region[row][column];
            rules->region_rows[region] |= bit_at(row);
            rules->region_squares[region][row] |= bit_at(column);
            rules->region_squares[region][rules->stride + column] |= bit_at(row);
        }
}

static void make_rules(const bt_queens_board *board, bt_isa isa, board_rules *rules) {
    int n = board->n;
    rules->board = board;
    rules->n = n;
    rules->stride = (n + 7) & ~7;
    rules->ticks_per_node = (uint64_t)n * (board->has_regions ? TICKS_PER_REGION : TICKS_PER_LINE);
    rules->settle = BT_KERNEL_FOR(isa, bt_board_settle);
    rules->choose = BT_KERNEL_FOR(isa, bt_board_choose);
    memset(rules->rising, 0, sizeof rules->rising);
    memset(rules->falling, 0, sizeof rules->falling);
    for (int place = 0; place < n; place++)
        rules->rising[MAX_LINES + place] = rules->falling[2 * MAX_LINES - place] = bit_at(place);
    if (board->has_regions)
        map_regions(rules);
}

/* A placed queen is the only free square of her row, and two in one row leave it none. */
static void free_the_squares(const board_rules *rules, position *root) {
    const bt_queens_board *board = rules->board;
    uint64_t all = first_bits(rules->n);
    *root = (position){.open = {all, all, board->has_regions ? all : 0}};
    for (int row = 0; row < rules->n; row++) {
        uint64_t placed = board->placed[row];
        root->free[row] = !placed ? all & ~board->blocked[row] : placed & (placed - 1) ? 0 : placed;
        for (uint64_t columns = root->free[row]; columns;)
            root->free[rules->stride + take_bit(&columns)] |= bit_at(row);
    }
}

bt_status bt_board_start(const bt_queens_board *board, bt_budget *budget, board_rules *rules,
                         walker *walk, position *root, bool *alive) {
    *alive = false;
    if (!bt_queens_board_is_valid(board))
        return BT_INVALID;
    if (!bt_budget_spend(budget, (uint64_t)(board->n * board->n) * TICKS_PER_SQUARE))
        return BT_STOPPED;
    make_rules(board, budget->isa, rules);
    free_the_squares(rules, root);
    *walk = (walker){.rules = rules, .budget = budget};
    *alive = rules->settle(walk, root, NULL);
    budget->stats.nodes++;
    budget->stats.backtracks += !*alive;
    return BT_OK;
}
