/* Writes our own JSON objects as CSV. They have no white space and no escapes. */
#ifndef API_GENERATE_TABLE_H
#define API_GENERATE_TABLE_H

#include "api/buffer.h"

typedef enum api_table_part { API_TABLE_HEADER, API_TABLE_ROW } api_table_part;

/* Writes the names or the values of an object's members, without the end of the line. A string
 * loses its quotes, and an array stays JSON, in a quoted field. */
void api_table_write(api_buffer *out, const api_buffer *object, api_table_part part);

#endif
