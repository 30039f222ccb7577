/* The log: one JSON object per line on standard error.
 *
 * A thread of its own does the writing, so a reader that stalls holds up nothing else. Lines wait
 * for it in a buffer of 1 MiB, and one that finds no room there is dropped and counted.
 */
#ifndef RUNTIME_LOG_H
#define RUNTIME_LOG_H

#include "api/json_writer.h"

/* Starts the thread that writes. */
bool log_open(void);

/* Waits for the lines that are left to be written, but not for long. */
void log_flush(void);

/* How many lines found no room, or could not be written. */
uint64_t log_dropped(void);

/* Starts a line with `time`, `level` and `event`. Add members with the JSON writer. */
api_buffer log_begin(const char *level, const char *event);

/* Adds a member that quotes a client, cut to a modest length. */
void log_add_quote(api_buffer *line, const char *key, const char *text);

/* Queues the line and frees it. */
void log_end(api_buffer *line);

#endif
