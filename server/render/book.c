/* A sheet, in tenths of a point:
 *
 *     Title                 Solutions     heading
 *     -------------------------------
 *     1       easy      2        hard     label
 *     +----------+      +-----------+
 *     |          | gap  |           |     as many rows and columns of squares as were asked for
 *     +----------+      +-----------+
 *     seed 7                        3     foot
 */
#include "render/book.h"

#include <stdio.h>

#include "render/pdf.h"
#include "render/svg.h"

enum {
    HEADING = 480,
    HEADING_SIZE = 190,
    LABEL = 180,
    LABEL_SIZE = 105,
    GAP = 260,
    FOOT = 300,
    FOOT_SIZE = 90,
    PAGE_MARGIN = 500,
    PICTURE_MARGIN = 100,
    PICTURE_SIDE = 2250,
};

enum { TICKS_PER_CELL = 600, TICKS_PER_PDF = 400000 };
enum { PDF_BYTES_PER_PUZZLE = 16 << 10, PDF_BYTES_PER_CELL = 64 };

typedef struct {
    int columns, rows;
} slots;

/* Consecutive entries that are drawn together, as puzzles or as solutions. */
typedef struct {
    int first, count;
    bool solved;
    slots slots;
} section;

typedef struct {
    const render_book *book;
    render_canvas *canvas;
    bt_budget *budget;
} layout;

static int smaller(int one, int other) {
    return one < other ? one : other;
}

/* Writes one line, in smaller type if it would be wider than `room`. */
static void write_line(render_canvas *canvas, render_font font, render_text text, int room) {
    int width = text.text ? canvas->driver->measure(canvas, font.bold, text.text) : 0;
    if (!width)
        return;
    font.size = smaller(font.size, room * 1000 / width);
    canvas->driver->write(canvas, font, &text, 1);
}

/* Writes at both ends of `box`, on its top edge. The right text gets at most `right_room`. */
static void write_ends(render_canvas *canvas, render_font font, render_box box, const char *left,
                       const char *right, int right_room) {
    write_line(canvas, font, (render_text){box.x, box.y, left},
               box.width - (right ? right_room + font.size / 2 : 0));
    font = (render_font){RENDER_PENCIL, font.size, false, RENDER_END};
    write_line(canvas, font, (render_text){box.x + box.width, box.y, right}, right_room);
}

static void draw_heading(render_canvas *canvas, render_box box, const char *title,
                         const char *aside) {
    box.y += HEADING_SIZE;
    write_ends(canvas, (render_font){RENDER_INK, HEADING_SIZE, true, RENDER_START}, box, title,
               aside, box.width / 5);
    int y = box.y + HEADING_SIZE / 2;
    canvas->driver->stroke(canvas, (render_pen){RENDER_INK, 8, 0},
                           &(render_line){box.x, y, box.x + box.width, y}, 1);
}

static void draw_foot(render_canvas *canvas, render_box box, const char *note, const char *number) {
    box.y += box.height;
    write_ends(canvas, (render_font){RENDER_PENCIL, FOOT_SIZE, false, RENDER_START}, box, note,
               number, box.width / 5);
}

static int label_height(const render_book *book) {
    return book->count > 1 || book->figures->label ? LABEL : 0;
}

static void draw_entry(const layout *sheet, int index, bool solved, int x, int y, int side) {
    const render_figure *figure = &sheet->book->figures[index];
    render_canvas *canvas = sheet->canvas;
    char number[16];
    snprintf(number, sizeof number, "%d", index + 1);
    write_ends(canvas, (render_font){RENDER_INK, LABEL_SIZE, true, RENDER_START},
               (render_box){x, y - LABEL_SIZE * 2 / 3, side, 0},
               sheet->book->count > 1 ? number : NULL, figure->label, side * 3 / 4);
    render_box box = figure->kind->measure(figure->puzzle, solved).box;
    double scale = (double)side / (box.width > box.height ? box.width : box.height);
    canvas->driver->enter(canvas, x - (int)(box.x * scale), y - (int)(box.y * scale), scale);
    figure->kind->draw(canvas, figure->puzzle, solved);
    canvas->driver->leave(canvas);
}

static uint64_t shapes_in(const render_figure *figure, bool solved) {
    return (uint64_t)figure->kind->measure(figure->puzzle, solved).shapes;
}

/* Fills `box` with the largest squares that fit. False if the budget ends. */
static bool draw_section(const layout *sheet, section part, render_box box) {
    int label = label_height(sheet->book);
    int across = (box.width + GAP) / part.slots.columns;
    int down = (box.height + GAP) / part.slots.rows;
    int side = smaller(across - GAP, down - GAP - label);
    for (int slot = 0; slot < part.count; slot++) {
        const render_figure *figure = &sheet->book->figures[part.first + slot];
        if (!bt_budget_spend(sheet->budget, TICKS_PER_CELL * shapes_in(figure, part.solved)))
            return false;
        int x = slot % part.slots.columns * across + (across - GAP - side) / 2;
        int y = slot / part.slots.columns * down + label + (down - GAP - label - side) / 3;
        draw_entry(sheet, part.first + slot, part.solved, box.x + x, box.y + y, side);
    }
    return true;
}

static const char *name_of(const render_book *book) {
    return book->title ? book->title : book->figures->kind->name;
}

/* ---- A picture: the puzzles, and below them their solutions ---- */

bt_status render_book_as_svg(const render_book *book, bt_budget *budget, api_buffer *out) {
    int columns = book->count == 4 ? 2 : smaller(book->count, 3);
    section part = {0, book->count, false, {columns, (book->count + columns - 1) / columns}};
    render_box box = {PICTURE_MARGIN, PICTURE_MARGIN, columns * (PICTURE_SIDE + GAP) - GAP,
                      part.slots.rows * (label_height(book) + PICTURE_SIDE + GAP) - GAP};
    int height = (book->title ? HEADING : 0) + box.height +
                 (book->solutions ? GAP + HEADING + box.height : 0) +
                 (book->footnote ? FOOT - PICTURE_MARGIN : 0);

    render_svg svg = render_svg_open(name_of(book), out);
    layout sheet = {book, &svg.canvas, budget};
    svg.canvas.driver->page(&svg.canvas, box.width + 2 * box.x, height + 2 * box.y);
    draw_foot(&svg.canvas, (render_box){box.x, box.y, box.width, height}, book->footnote, NULL);
    const char *headings[] = {book->title, book->count > 1 ? "Solutions" : "Solution"};
    for (int solved = 0; solved <= book->solutions; solved++) {
        if (headings[solved]) {
            draw_heading(&svg.canvas, box, headings[solved], NULL);
            box.y += HEADING;
        }
        part.solved = solved;
        if (!draw_section(&sheet, part, box))
            return BT_STOPPED;
        box.y += box.height + GAP;
    }
    render_svg_close(&svg);
    return BT_OK;
}

/* ---- A book ---- */

/* Twelve solutions go on a page, or six if they are few or would be too small to read. */
static slots slots_for(const render_book *book, bool solved) {
    if (!solved)
        return book->per_page > 2 ? (slots){2, book->per_page / 2} : (slots){1, book->per_page};
    bool roomy = book->count <= 6;
    for (const render_figure *figure = book->figures; figure < book->figures + book->count;
         figure++) {
        render_extent extent = figure->kind->measure(figure->puzzle, true);
        roomy |= extent.smallest_text && extent.box.width > 15 * extent.smallest_text;
    }
    return roomy ? (slots){2, 3} : (slots){3, 4};
}

static bool draw_page(const layout *sheet, section part, int page_number) {
    static const int papers[][2] = {[RENDER_A4] = {5953, 8419}, [RENDER_LETTER] = {6120, 7920}};
    const render_book *book = sheet->book;
    int width = papers[book->paper][0], height = papers[book->paper][1];
    render_box box = {PAGE_MARGIN, PAGE_MARGIN, width - 2 * PAGE_MARGIN, height - 2 * PAGE_MARGIN};
    char number[16];
    snprintf(number, sizeof number, "%d", page_number);
    sheet->canvas->driver->page(sheet->canvas, width, height);
    draw_heading(sheet->canvas, box, name_of(book), part.solved ? "Solutions" : NULL);
    draw_foot(sheet->canvas, box, book->footnote, number);
    box.y += HEADING;
    box.height -= HEADING + FOOT;
    return draw_section(sheet, part, box);
}

static void draw_pages(const layout *sheet) {
    const render_book *book = sheet->book;
    int page_number = 1;
    for (int solved = 0; solved <= book->solutions; solved++) {
        section part = {.solved = solved, .slots = slots_for(book, solved)};
        for (; part.first < book->count; part.first += part.count) {
            part.count = smaller(part.slots.columns * part.slots.rows, book->count - part.first);
            if (!draw_page(sheet, part, page_number++))
                return;
        }
    }
}

bt_status render_book_as_pdf(const render_book *book, bt_budget *budget, api_buffer *out) {
    size_t bytes = 0;
    for (int index = 0; index < book->count; index++)
        bytes +=
            PDF_BYTES_PER_PUZZLE + PDF_BYTES_PER_CELL * shapes_in(&book->figures[index], false);
    if (!bt_budget_spend(budget, TICKS_PER_PDF))
        return BT_STOPPED;
    if (!bt_memory_reserve(budget->memory, bytes))
        return BT_OVER_BUDGET;
    render_pdf pdf;
    render_pdf_open(&pdf, name_of(book), budget);
    draw_pages(&(layout){book, &pdf.canvas, budget});
    bt_status status = render_pdf_close(&pdf, out);
    bt_memory_release(budget->memory, bytes);
    return status;
}
