#include "render/grid.h"

#include <stdio.h>

enum {
    CELL = RENDER_CELL,
    CAGE_INSET = 10,
    SUM_SIZE = 25,
    RULE_COLOUR = 0x8b929e,
    DIAGONAL_COLOUR = 0xe3e6ec,
};

/* Text is centred on the height of its digits and capitals. */
static int baseline_at(int middle, int font_size) {
    return middle + font_size * 355 / 1000;
}

/* ---- Regions ---- */

/* Whether a thick line runs along grid line `line` for the length of cell `step`. */
static bool is_border(int size, const uint8_t *regions, bool across, int line, int step) {
    if (step == size)
        return false;
    int cell = across ? line * size + step : step * size + line;
    return line == 0 || line == size || regions[cell] != regions[cell - (across ? size : 1)];
}

static render_line along(bool across, int line, int from, int to) {
    return across ? (render_line){from * CELL, line * CELL, to * CELL, line * CELL}
                  : (render_line){line * CELL, from * CELL, line * CELL, to * CELL};
}

void render_regions(render_canvas *canvas, int size, const uint8_t *regions) {
    render_line lines[(RENDER_MAX_OUTLINED + 1) * RENDER_MAX_OUTLINED];
    int count = 0;
    for (int line = 1; line < size; line++)
        for (int across = 0; across < 2; across++)
            lines[count++] = along(across, line, 0, size);
    /* A larger grid is drawn smaller, so its lines are made wider. */
    if (count)
        canvas->driver->stroke(canvas, (render_pen){RULE_COLOUR, 1 + size / 8, 0}, lines, count);

    count = 0;
    for (int line = 0; line <= size; line++)
        for (int across = 0; across < 2; across++)
            for (int from = 0, to = 0; to <= size; to++) {
                if (is_border(size, regions, across, line, to))
                    continue;
                if (to > from)
                    lines[count++] = along(across, line, from, to);
                from = to + 1;
            }
    canvas->driver->stroke(canvas, (render_pen){RENDER_INK, 3 + size / 3, 0}, lines, count);
}

/* ---- Cages ---- */

static bool in_cage(const bt_sudoku *puzzle, int cage, int row, int column) {
    return row >= 0 && row < puzzle->size && column >= 0 && column < puzzle->size &&
           puzzle->cage_of[row * puzzle->size + column] == cage;
}

typedef struct {
    int down, right;
} direction;

/* How far from a cell's middle the outline on side `out` runs toward `end`: it stops short at an
 * outer corner, overshoots at an inner one, and otherwise meets the next cell's. */
static int reach(const bt_sudoku *puzzle, int row, int column, direction out, direction end) {
    int cage = puzzle->cage_of[row * puzzle->size + column];
    if (!in_cage(puzzle, cage, row + end.down, column + end.right))
        return CELL / 2 - CAGE_INSET;
    bool turns = in_cage(puzzle, cage, row + end.down + out.down, column + end.right + out.right);
    return CELL / 2 + (turns ? CAGE_INSET : 0);
}

static render_line cage_side(const bt_sudoku *puzzle, int row, int column, direction out) {
    direction ahead = {out.right != 0, out.down != 0}, behind = {-ahead.down, -ahead.right};
    int x = column * CELL + CELL / 2 + out.right * (CELL / 2 - CAGE_INSET);
    int y = row * CELL + CELL / 2 + out.down * (CELL / 2 - CAGE_INSET);
    int before = reach(puzzle, row, column, out, behind);
    int after = reach(puzzle, row, column, out, ahead);
    return (render_line){x - ahead.right * before, y - ahead.down * before, x + ahead.right * after,
                         y + ahead.down * after};
}

static void outline_cages(render_canvas *canvas, const bt_sudoku *puzzle) {
    static const direction sides[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    render_line lines[4 * BT_SUDOKU_MAX_CELLS];
    int size = puzzle->size, count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size, column = cell % size, cage = puzzle->cage_of[cell];
        for (const direction *out = sides; cage >= 0 && out < sides + 4; out++)
            if (!in_cage(puzzle, cage, row + out->down, column + out->right))
                lines[count++] = cage_side(puzzle, row, column, *out);
    }
    canvas->driver->stroke(canvas, (render_pen){RENDER_INK, 2, 5}, lines, count);
}

static bool is_shaded(const bt_sudoku *puzzle, int cell) {
    int row = cell / puzzle->size, column = cell % puzzle->size;
    return puzzle->diagonal && (row == column || row + column == puzzle->size - 1);
}

/* A sum stands in a gap of the outline in its cage's first cell. */
static void write_sums(render_canvas *canvas, const bt_sudoku *puzzle) {
    char sums[BT_SUDOKU_MAX_CELLS][8];
    render_text texts[BT_SUDOKU_MAX_CELLS];
    bool written[BT_SUDOKU_MAX_CELLS] = {0};
    int size = puzzle->size, count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        int cage = puzzle->cage_of[cell], x = cell % size * CELL + 6, y = cell / size * CELL + 6;
        if (cage < 0 || written[cage])
            continue;
        written[cage] = true;
        int digits = snprintf(sums[count], sizeof *sums, "%d", puzzle->cage_sums[cage]);
        canvas->driver->fill(canvas, is_shaded(puzzle, cell) ? DIAGONAL_COLOUR : RENDER_PAPER,
                             (render_box){x, y, digits * SUM_SIZE * 5 / 9 + 5, SUM_SIZE});
        texts[count] = (render_text){x + 1, baseline_at(y + 11, SUM_SIZE), sums[count]};
        count++;
    }
    canvas->driver->write(canvas, (render_font){RENDER_INK, SUM_SIZE, true, RENDER_START}, texts,
                          count);
}

/* ---- Values ---- */

typedef struct {
    char of[BT_SUDOKU_MAX_SIZE + 1][2];
} symbols;

/* Writes those of `values` that are givens, or those that are not. */
static void write_values(render_canvas *canvas, const bt_sudoku *puzzle, const uint8_t *values,
                         const symbols *symbol, bool givens) {
    render_text texts[BT_SUDOKU_MAX_CELLS];
    int size = puzzle->size, count = 0;
    int font_size = puzzle->cage_count ? 52 : 62, middle = puzzle->cage_count ? 55 : 50;
    for (int cell = 0; cell < size * size; cell++)
        if (values[cell] && (puzzle->cells[cell] != 0) == givens)
            texts[count++] = (render_text){cell % size * CELL + CELL / 2,
                                           baseline_at(cell / size * CELL + middle, font_size),
                                           symbol->of[values[cell]]};
    render_font font = {givens ? RENDER_INK : RENDER_PENCIL, font_size, givens, RENDER_MIDDLE};
    if (count)
        canvas->driver->write(canvas, font, texts, count);
}

/* Each value has its place in a small square. A cell that may take every value stays blank. */
static void write_pencil_marks(render_canvas *canvas, const bt_sudoku *puzzle,
                               const symbols *symbol) {
    int size = puzzle->size, side = 2;
    while (side * side < size)
        side++;
    int room = puzzle->cage_count ? 58 : 84, pitch = room / side;
    int left = (CELL - pitch * (side - 1)) / 2, top = left + (puzzle->cage_count ? 9 : 0);
    for (int cell = 0; cell < size * size; cell++) {
        render_text texts[BT_SUDOKU_MAX_SIZE];
        int count = 0;
        for (int index = 0; index < size; index++)
            if (puzzle->candidates[cell] >> index & 1)
                texts[count++] = (render_text){
                    cell % size * CELL + left + index % side * pitch,
                    baseline_at(cell / size * CELL + top + index / side * pitch, pitch),
                    symbol->of[index + 1]};
        if (!puzzle->cells[cell] && count && count < size)
            canvas->driver->write(canvas, (render_font){RENDER_PENCIL, pitch, false, RENDER_MIDDLE},
                                  texts, count);
    }
}

static render_extent measure(const void *subject, bool solved) {
    const bt_sudoku *puzzle = ((const render_entry *)subject)->puzzle;
    int size = puzzle->size, side = size * CELL;
    int per_cell = (puzzle->has_candidates && !solved ? size : 1) + (puzzle->cage_count ? 2 : 0);
    return (render_extent){
        {0, 0, side, side}, puzzle->cage_count ? SUM_SIZE : 62, size * size * per_cell};
}

static void draw(render_canvas *canvas, const void *subject, bool solved) {
    const render_entry *entry = subject;
    const bt_sudoku *puzzle = entry->puzzle;
    int size = puzzle->size;
    uint8_t regions[BT_SUDOKU_MAX_CELLS] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        regions[cell] = (uint8_t)bt_sudoku_region_of(puzzle, cell);
        if (is_shaded(puzzle, cell))
            canvas->driver->fill(canvas, DIAGONAL_COLOUR,
                                 (render_box){cell % size * CELL, cell / size * CELL, CELL, CELL});
    }
    if (puzzle->cage_count) {
        outline_cages(canvas, puzzle);
        write_sums(canvas, puzzle);
    }
    render_regions(canvas, size, regions);

    symbols symbol = {0};
    for (int value = 1; value <= size; value++)
        bt_sudoku_print(&(uint8_t){(uint8_t)value}, 1, entry->alphabet, symbol.of[value]);
    write_values(canvas, puzzle, puzzle->cells, &symbol, true);
    if (solved)
        write_values(canvas, puzzle, entry->solution, &symbol, false);
    else if (puzzle->has_candidates)
        write_pencil_marks(canvas, puzzle, &symbol);
}

const render_kind render_sudoku = {"Sudoku", measure, draw};
