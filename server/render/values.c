#include "render/values.h"

#include "render/rules/rules.h"
#include "render/shapes.h"

render_values render_values_for(render_canvas *canvas, const bt_sudoku *puzzle,
                                const bt_sudoku_alphabet *alphabet) {
    render_values values = {canvas, puzzle, .crowded = render_rules_take_corners(puzzle),
                            .side = 2};
    for (int value = 1; value <= puzzle->size; value++)
        bt_sudoku_print(&(uint8_t){(uint8_t)value}, 1, alphabet, values.symbols[value]);
    while (values.side * values.side < puzzle->size)
        values.side++;
    values.pitch = (values.crowded ? 60 : 84) / values.side;
    values.mark_size = render_small_size(canvas, values.pitch * 9 / 10, values.pitch * 5 / 4);
    return values;
}

static void write_large(const render_values *values, const uint8_t *grid, render_colour colour,
                        bool givens) {
    render_text texts[BT_SUDOKU_MAX_CELLS];
    render_font font = {colour, values->crowded ? 52 : 62, givens, RENDER_MIDDLE};
    int size = values->puzzle->size, count = 0;
    for (int cell = 0; cell < size * size; cell++)
        if (grid[cell] && (values->puzzle->cells[cell] != 0) == givens) {
            render_point centre = render_centre(size, cell);
            int baseline = render_baseline(centre.y + (values->crowded ? 5 : 0), font.size);
            texts[count++] = (render_text){centre.x, baseline, values->symbols[grid[cell]]};
        }
    if (count)
        values->canvas->driver->write(values->canvas, font, texts, count);
}

void render_givens(const render_values *values) {
    write_large(values, values->puzzle->cells, RENDER_INK, true);
}

void render_answers(const render_values *values, const uint8_t *answers, render_colour colour) {
    write_large(values, answers, colour, false);
}

render_point render_place_of(const render_values *values, int cell, int value) {
    render_point centre = render_centre(values->puzzle->size, cell);
    int side = values->side, pitch = values->pitch, corner = pitch * (side - 1) / 2;
    return (render_point){centre.x - corner + (value - 1) % side * pitch,
                          centre.y - corner + (value - 1) / side * pitch +
                              (values->crowded ? 9 : 0)};
}

void render_pencil_marks(const render_values *values, int cell, uint32_t marks,
                         render_colour colour, bool bold) {
    render_text texts[BT_SUDOKU_MAX_SIZE];
    render_font font = {colour, values->mark_size, bold, RENDER_MIDDLE};
    int count = 0;
    for (; marks; marks &= marks - 1) {
        int value = __builtin_ctz(marks) + 1;
        render_point place = render_place_of(values, cell, value);
        texts[count++] =
            (render_text){place.x, render_baseline(place.y, font.size), values->symbols[value]};
    }
    if (count)
        values->canvas->driver->write(values->canvas, font, texts, count);
}
