/* One figure with the words that belong to it, at any width:
 *
 *     12                  hard     its number and label
 *     +----------------------+
 *     |        figure        |
 *     +----------------------+
 *     o--  Values rise from        its captions, each after its key
 *          the bulb.
 */
#ifndef RENDER_PLATE_H
#define RENDER_PLATE_H

#include "render/book.h"
#include "render/measure.h"

enum { RENDER_PLATE_GAP = 260 }; /* Between two of them. */

typedef struct render_plate {
    const render_figure *figure;
    bool solved;
    render_extent extent;
    char number[12]; /* Empty in a book of one. */
    int caption_count;
    render_caption captions[RENDER_MAX_CAPTIONS];
} render_plate;

/* Prepares one of a book's figures. */
bt_status render_plate_open(render_plate *plate, const render_book *book, int index, bool solved,
                            bt_budget *budget);

int render_plate_height(const render_plate *plate, int width);

/* The greatest width at which it fits in a room of this size, or 0. */
int render_plate_fit(const render_plate *plate, int width, int height);

/* Spends what drawing it will take. False if the budget ends. */
bool render_plate_pay(const render_plate *plate, bt_budget *budget);

/* The height of `room` is not read. */
void render_plate_draw(render_canvas *canvas, const render_plate *plate, render_box room);

#endif
