#ifndef API_DESCRIBE_H
#define API_DESCRIBE_H

#include "api/buffer.h"

/* Writes the table of operations and the error codes as JSON, with each option as a JSON Schema.
 * openapi.yaml is made from this. */
void api_describe(api_buffer *out);

#endif
