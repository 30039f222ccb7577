/* Bodies that are forms: `name=value&...`, or multipart/form-data. Their fields are options. */
#ifndef API_FORM_H
#define API_FORM_H

#include "api/decoder.h"

/* A stretch of a body, and the charset that was declared for it, if any. */
typedef struct api_content {
    const char *bytes;
    size_t size;
    char charset[API_MAX_CHARSET + 1];
} api_content;

/* Copies a parameter of a header, such as the `charset` of a Content-Type. False if it has none. */
bool api_header_parameter(const char *header, const char *name, char *value, size_t room);

/* If `content` is a form, gives its fields to the call, and leaves in `content` the one that is the
 * input (a file, or a grid without a name) or nothing. That may point into `unescaped`. */
bool api_read_form(api_call *call, api_content *content, api_buffer *unescaped);

#endif
