#include "render/text.h"

#include <sys/param.h>
#include <unistr.h>

#include "render/font.h"

enum { HEADING_SIZE = 190, BELOW_HEADING = 240, FOOT_SIZE = 90, ABOVE_FOOT = 170 };

static int line_height(render_font font) {
    return font.size * 5 / 4;
}

int render_text_width(render_font font, const char *text) {
    int64_t width = 0;
    ucs4_t character;
    for (const uint8_t *next = (const uint8_t *)text; (next = u8_next(&character, next));)
        width += render_font_width(font.bold, character);
    return (int)((width * font.size + 999) / 1000);
}

/* The bytes of `text` that go on one line: up to the last space that fits or, in a word that is
 * longer than the line, up to the last character. It is never none. */
static size_t line_length(render_font font, const char *text, int room) {
    const uint8_t *start = (const uint8_t *)text, *end = start, *space = NULL;
    int width = 0;
    ucs4_t character;
    for (const uint8_t *next; (next = u8_next(&character, end)); end = next) {
        if (character == ' ' && end > start)
            space = end;
        width += render_font_width(font.bold, character) * font.size;
        if (end > start && (width > room * 1000 || next - start > RENDER_MAX_LINE))
            return (size_t)((space ? space : end) - start);
    }
    return (size_t)(end - start);
}

int render_paragraph(render_canvas *canvas, render_font font, render_box room, const char *text) {
    int x = room.x + room.width * (int)font.anchor / 2, height = 0;
    for (; *text; height += line_height(font)) {
        size_t length = line_length(font, text, room.width);
        if (canvas) {
            char line[RENDER_MAX_LINE + 1];
            *(char *)mempcpy(line, text, length) = '\0';
            canvas->driver->write(canvas, font,
                                  &(render_text){x, room.y + height + font.size, line}, 1);
        }
        text += length + strspn(text + length, " ");
    }
    return height;
}

/* However small it is set, the first line keeps the baseline that `font` gives it. */
static int write_fitted(render_canvas *canvas, render_font font, render_box room,
                        const char *text) {
    int width = render_text_width(font, text), size = font.size;
    if (width > room.width)
        font.size = MAX(size * room.width / width, RENDER_SMALLEST_TEXT);
    room.y += size - font.size;
    return size - font.size + render_paragraph(canvas, font, room, text);
}

int render_ends(render_canvas *canvas, render_font font, render_box room, const char *left,
                const char *right) {
    render_font light = {RENDER_PENCIL, font.size, false, RENDER_END};
    int left_width = left ? render_text_width(font, left) : 0;
    int right_width = right ? render_text_width(light, right) : 0;
    /* If both do not fit, the shorter keeps what it needs, up to a third. */
    int shared = room.width - (left && right ? font.size : 0);
    int right_room = MIN(right_width, MAX(shared - left_width, shared / 3));
    if (right_width > left_width)
        right_room = shared - MIN(left_width, MAX(shared - right_width, shared / 3));

    int height = left || right ? line_height(font) : 0;
    if (left) {
        render_box part = {room.x, room.y, shared - right_room, 0};
        int used = write_fitted(canvas, font, part, left);
        height = MAX(height, used);
    }
    if (right) {
        render_box part = {room.x + room.width - right_room, room.y, right_room, 0};
        int used = write_fitted(canvas, light, part, right);
        height = MAX(height, used);
    }
    return height;
}

int render_heading(render_canvas *canvas, render_box room, const char *title, const char *aside) {
    render_font font = {RENDER_INK, HEADING_SIZE, true, RENDER_START};
    int height = render_ends(canvas, font, room, title, aside);
    int y = room.y + height + BELOW_HEADING / 5;
    if (canvas)
        canvas->driver->stroke(canvas, (render_pen){RENDER_INK, 8, 0},
                               &(render_line){room.x, y, room.x + room.width, y}, 1);
    return height + BELOW_HEADING;
}

int render_foot(render_canvas *canvas, render_box room, const char *left, const char *right) {
    render_font font = {RENDER_PENCIL, FOOT_SIZE, false, RENDER_START};
    int height = render_ends(NULL, font, room, left, right);
    room.y += room.height - height;
    render_ends(canvas, font, room, left, right);
    return height ? height + ABOVE_FOOT : 0;
}
