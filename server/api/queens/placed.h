/* The option `queens`: placed queens as a list, for boards of any size. */
#ifndef API_QUEENS_PLACED_H
#define API_QUEENS_PLACED_H

#include "api/queens/request.h"

extern const api_option queens_queens_option;

/* Reads the list, if there is one, into request->start, and also onto request->board if the size
 * allows a board. */
bool queens_read_placed(api_call *call, queens_request *request);

#endif
