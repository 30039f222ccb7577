/* The log: one JSON object per line on standard error. */
#ifndef RUNTIME_LOG_H
#define RUNTIME_LOG_H

#include "api/json_writer.h"

/* Starts a line with `time`, `level` and `event`. Add members with the JSON writer. */
api_buffer log_begin(const char *level, const char *event);

/* Adds a member that quotes a client, cut to a modest length. */
void log_add_quote(api_buffer *line, const char *key, const char *text);

/* Writes the line in one piece and frees it. */
void log_end(api_buffer *line);

#endif
