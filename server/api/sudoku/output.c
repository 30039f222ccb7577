#include "api/sudoku/output.h"

#include "api/sudoku/grid.h"
#include "api/sudoku/rules.h"

static void write_cages(api_buffer *out, const bt_sudoku *puzzle) {
    int size = puzzle->size;
    json_open_array(out, "cages");
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        json_open_object(out, NULL);
        json_count(out, "sum", puzzle->cage_sums[cage]);
        json_open_array(out, "cells");
        for (int cell = 0; cell < size * size; cell++)
            if (puzzle->cage_of[cell] == cage)
                json_cell(out, NULL, cell / size, cell % size);
        json_close_array(out);
        json_close_object(out);
    }
    json_close_array(out);
}

void api_sudoku_write_rules(api_buffer *out, const bt_sudoku *puzzle) {
    static const api_grid_style rows = {.shape = API_GRID_ROWS};
    bt_sudoku usual;
    bt_sudoku_init(&usual, puzzle->size);
    if (puzzle->has_regions) {
        api_grid_write(out, "regions", puzzle->regions, puzzle->size, &rows);
    } else if (puzzle->box_height != usual.box_height || puzzle->box_height == 1) {
        json_integer(out, "box_height", puzzle->box_height);
        json_integer(out, "box_width", puzzle->box_width);
    }
    if (puzzle->diagonal)
        json_boolean(out, "diagonal", true);
    if (puzzle->cage_count)
        write_cages(out, puzzle);
    api_write_rules(out, puzzle);
}
