/* The puzzles of a request to draw: one, a list, or a text that holds several. */
#ifndef API_RENDER_PUZZLES_H
#define API_RENDER_PUZZLES_H

#include "api/render/reply.h"

extern const api_option api_puzzles_option;

typedef struct api_puzzle_list {
    int count;
    render_entry *entries;
} api_puzzle_list;

/* Checks the book's options, reads its puzzles and, if it has solutions, finds or checks them.
 * The list lasts as long as the call. */
bool api_puzzle_list_read(api_puzzle_list *list, api_call *call, api_drawing drawing);

#endif
