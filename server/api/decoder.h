/* Turns a user's bytes into UTF-8 text as they are read: gzip by zlib, and UTF-16 or a declared
 * charset by iconv. Only what the bytes or their sender declare is decoded; nothing is guessed. */
#ifndef API_DECODER_H
#define API_DECODER_H

#include "api/call.h"

enum { API_MAX_CHARSET = 40 };

/* Whether the bytes start as gzip does. */
bool api_is_gzip(const char *bytes, size_t size);

/* Whether they are text already, given the charset that was declared for them, or NULL. */
bool api_needs_no_decoding(const char *bytes, size_t size, const char *charset);

/* A stream that reads from `source` and writes to it. Returns NULL if memory is short. */
api_stream *api_decoder_new(api_stream *source, const char *charset);

void api_decoder_free(api_stream *stream);

/* Decodes all of `bytes` into `text`, under the call's deadline and its limit for a body. */
bool api_decode(api_call *call, const char *bytes, size_t size, const char *charset,
                api_buffer *text);

#endif
