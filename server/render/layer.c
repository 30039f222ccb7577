#include "render/layer.h"

#include <sys/param.h>

#include "render/plate.h"
#include "render/rules/rules.h"
#include "render/svg.h"

bt_status render_layer_as_svg(const render_book *book, const bt_sudoku *puzzle, bt_budget *budget,
                              api_buffer *out) {
    render_plate plate;
    bt_status status = render_plate_open(&plate, book, 0, false, budget);
    if (status != BT_OK)
        return status;
    if (!render_plate_pay(&plate, budget))
        return BT_STOPPED;
    render_box box = plate.extent.box;
    int side = puzzle->size * RENDER_CELL;
    int before = -MIN(box.x, box.y), after = MAX(box.x + box.width, box.y + box.height) - side;
    int margin = roundup(MAX(MAX(before, after), 1), RENDER_CELL);

    const char *lines[RENDER_MAX_CAPTIONS];
    for (int index = 0; index < plate.caption_count; index++)
        lines[index] = plate.captions[index].text;
    render_svg svg = render_svg_open(render_book_name(book), out);
    render_svg_clear_page(&svg,
                          (render_box){-margin, -margin, side + 2 * margin, side + 2 * margin});
    render_svg_describe(&svg, lines, plate.caption_count);
    if (render_rules_take_corners(puzzle))
        buffer_add_text(out, "<metadata>crowded</metadata>\n");
    plate.figure->kind->draw(&svg.canvas, plate.figure->puzzle, false);
    render_svg_close(&svg);
    return BT_OK;
}
