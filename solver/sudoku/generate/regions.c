/* Jigsaw layouts: regular regions that trade cells along their borders. */
#include "core/bits.h"
#include "sudoku/generate/draft.h"

enum { TRADES_PER_CELL = 3, TICKS_PER_TRADE = 100 };

/* A region as one word for each row, with an empty row above and below. */
typedef struct shape {
    uint32_t rows[BT_GENERATE_MAX_SIZE + 2];
} shape;

/* A prime size has no boxes. It is odd, so a path that winds up and down through a strip of rows
 * ends beside the next strip, and any stretch of that path is connected. */
static void cut_winding_path(bt_sudoku *puzzle) {
    int size = puzzle->size, strip = size < 9 ? 2 : 3, walked = 0;
    bool leftward = false;
    for (int top = 0; top < size; top += strip, leftward = !leftward) {
        int height = size - top < strip ? size - top : strip;
        for (int across = 0; across < size; across++)
            for (int down = 0; down < height; down++) {
                int row = top + (across % 2 ? height - 1 - down : down);
                int column = leftward ? size - 1 - across : across;
                puzzle->regions[row * size + column] = (uint8_t)(walked++ / size);
            }
    }
}

static uint32_t beside(const shape *region, int row) {
    const uint32_t *rows = region->rows;
    return rows[row - 1] | rows[row + 1] | rows[row] << 1 | rows[row] >> 1;
}

static void toggle(shape *region, int cell, int size) {
    region->rows[cell / size + 1] ^= 1U << (cell % size);
}

static bool is_connected(const shape *region, int member, int size) {
    shape reached = {0};
    toggle(&reached, member, size);
    for (uint32_t grown = 1; grown;) {
        grown = 0;
        for (int row = 1; row <= size; row++) {
            uint32_t added = beside(&reached, row) & region->rows[row] & ~reached.rows[row];
            reached.rows[row] |= added;
            grown |= added;
        }
    }
    return !memcmp(&reached, region, sizeof reached);
}

/* A random cell of `from` that touches `to`, or -1. */
static int border_cell(bt_draft *draft, const shape *from, const shape *to) {
    int size = draft->recipe->size, cells[BT_GENERATE_MAX_SIZE], count = 0;
    for (int row = 1; row <= size; row++)
        FOR_EACH_BIT(column, from->rows[row] & beside(to, row))
            cells[count++] = (row - 1) * size + column;
    return count ? cells[bt_draft_below(draft, count)] : -1;
}

/* Lets two regions swap a cell each, if they touch and both stay connected. */
static void trade(bt_draft *draft, shape *shapes, int first, int second) {
    int size = draft->recipe->size;
    shape changed[2] = {shapes[first], shapes[second]};
    int given = border_cell(draft, &changed[0], &changed[1]);
    if (given < 0)
        return;
    toggle(&changed[0], given, size);
    int taken = border_cell(draft, &changed[1], &changed[0]);
    if (taken < 0)
        return;
    toggle(&changed[0], taken, size);
    toggle(&changed[1], taken, size);
    toggle(&changed[1], given, size);
    if (!is_connected(&changed[0], taken, size) || !is_connected(&changed[1], given, size))
        return;
    shapes[first] = changed[0];
    shapes[second] = changed[1];
    draft->made.puzzle.regions[given] = (uint8_t)second;
    draft->made.puzzle.regions[taken] = (uint8_t)first;
}

void bt_draft_shape_regions(bt_draft *draft) {
    bt_sudoku *puzzle = &draft->made.puzzle;
    int size = puzzle->size, cell_count = size * size;
    for (int cell = 0; cell < cell_count; cell++)
        puzzle->regions[cell] = (uint8_t)bt_sudoku_region_of(puzzle, cell);
    if (puzzle->box_height == 1)
        cut_winding_path(puzzle);
    puzzle->has_regions = true;
    shape shapes[BT_GENERATE_MAX_SIZE] = {0};
    for (int cell = 0; cell < cell_count; cell++)
        toggle(&shapes[puzzle->regions[cell]], cell, size);
    for (int turn = 0;
         turn < TRADES_PER_CELL * cell_count && bt_draft_spend(draft, TICKS_PER_TRADE); turn++) {
        int cell = bt_draft_below(draft, cell_count);
        int neighbour = cell + (bt_draft_below(draft, 2) ? 1 : size);
        if (neighbour < cell_count && puzzle->regions[cell] != puzzle->regions[neighbour])
            trade(draft, shapes, puzzle->regions[cell], puzzle->regions[neighbour]);
    }
}
