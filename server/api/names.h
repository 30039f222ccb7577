/* A small set of names that came from a user, kept in a buffer in the order of their arrival. */
#ifndef API_NAMES_H
#define API_NAMES_H

#include "api/buffer.h"

/* Adds a printable copy of a name unless it is there. A long name is cut short, and a set that
 * has grown to a page takes no more. */
void api_names_add(api_buffer *names, const char *name, size_t length);

void api_names_add_all(api_buffer *names, const api_buffer *others);

/* Writes an array of strings into an open object, or nothing for an empty set. */
void api_names_write(const api_buffer *names, api_buffer *out, const char *key);

/* Writes "a, b, c". */
void api_names_list(const api_buffer *names, api_buffer *out);

#endif
