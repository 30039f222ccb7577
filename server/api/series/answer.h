/* What the operations of all the series share. */
#ifndef API_SERIES_ANSWER_H
#define API_SERIES_ANSWER_H

#include "api/trace.h"
#include "backtrack/series.h"

extern const api_option api_series_format_option;

/* Writes further members about a value into the open reply. `value` ends at a quotation mark, and
 * lies in `out`, so it is to be read first. */
typedef bt_status api_series_notes(api_call *call, const bt_series *series, const char *value,
                                   api_buffer *out);

/* Computes a series by the method that the call asks for, and writes the reply. `series` is valid
 * but for its method, and `notes` may be NULL. */
bool api_series_answer(api_call *call, bt_series series, api_series_notes *notes);

/* The last word of the operation's path. */
const char *api_series_name(const api_operation *operation);

#endif
