/* Why a request to /queens is `unsolvable`. */
#ifndef API_QUEENS_REASON_H
#define API_QUEENS_REASON_H

#include "api/queens/request.h"

typedef struct queens_reason {
    bt_queens_reason found;
    bt_queens_square *queens; /* The call owns them. */
} queens_reason;

/* Leaves a zeroed reason as it is if there is none to give. */
bt_status queens_find_reason(api_call *call, const queens_request *request, queens_reason *reason);

/* Writes the member `reason` or, as text, a line; nothing if there is none. */
void queens_write_reason(const queens_request *request, const queens_reason *reason,
                         api_buffer *out);

#endif
