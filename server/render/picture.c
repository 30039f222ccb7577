/* A book as one SVG sheet: rows of plates, and below them their solutions. The sheet's height comes
 * first in the file, so it is laid out twice: without a canvas to measure it, and then to draw. */
#include <sys/param.h>

#include "render/plate.h"
#include "render/svg.h"
#include "render/text.h"

enum { MARGIN = 100, PLATE_WIDTH = 2250, GAP = RENDER_PLATE_GAP };

typedef struct {
    const render_book *book;
    bt_budget *budget;
    render_canvas *canvas; /* NULL while measuring. */
    int columns;
    render_box room; /* What is left of the sheet. */
} picture;

static bt_status draw_rows(picture *sheet, bool solved) {
    int top = sheet->room.y;
    for (int index = 0; index < sheet->book->count; index++) {
        int column = index % sheet->columns;
        if (index && !column)
            top = sheet->room.y + GAP;
        render_plate plate;
        bt_status status = render_plate_open(&plate, sheet->book, index, solved, sheet->budget);
        if (status != BT_OK)
            return status;
        if (sheet->canvas) {
            if (!render_plate_pay(&plate, sheet->budget))
                return BT_STOPPED;
            render_box place = {MARGIN + column * (PLATE_WIDTH + GAP), top, PLATE_WIDTH, 0};
            render_plate_draw(sheet->canvas, &plate, place);
        }
        int bottom = top + render_plate_height(&plate, PLATE_WIDTH);
        sheet->room.y = MAX(sheet->room.y, bottom);
    }
    return BT_OK;
}

/* Leaves `room.y` at the sheet's bottom edge. */
static bt_status draw_sheet(picture *sheet) {
    const render_book *book = sheet->book;
    render_box *room = &sheet->room;
    *room = (render_box){MARGIN, MARGIN, sheet->columns * (PLATE_WIDTH + GAP) - GAP, 0};
    if (book->title)
        room->y += render_heading(sheet->canvas, *room, book->title, NULL);
    bt_status status = draw_rows(sheet, false);
    if (status == BT_OK && book->solutions) {
        room->y += GAP;
        room->y +=
            render_heading(sheet->canvas, *room, book->count > 1 ? "Solutions" : "Solution", NULL);
        status = draw_rows(sheet, true);
    }
    room->height = render_foot(NULL, *room, book->footnote, NULL);
    room->y += render_foot(sheet->canvas, *room, book->footnote, NULL) + MARGIN;
    return status;
}

bt_status render_book_as_svg(const render_book *book, bt_budget *budget, api_buffer *out) {
    picture sheet = {book, budget, .columns = book->count == 4 ? 2 : MIN(book->count, 3)};
    bt_status status = draw_sheet(&sheet);
    if (status != BT_OK)
        return status;
    render_svg svg = render_svg_open(render_book_name(book), out);
    sheet.canvas = &svg.canvas;
    sheet.canvas->driver->page(sheet.canvas, sheet.room.width + 2 * MARGIN, sheet.room.y);
    status = draw_sheet(&sheet);
    render_svg_close(&svg);
    return status;
}
