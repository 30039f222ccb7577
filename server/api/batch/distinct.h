/* Keeps only the first of each set of isomorphs. */
#ifndef API_BATCH_DISTINCT_H
#define API_BATCH_DISTINCT_H

#include "api/buffer.h"

/* 128 bits of a canonical form's hash: among 10^9 forms, two share one with a chance of 10^-21. */
typedef struct batch_key {
    uint64_t halves[2];
} batch_key;

/* A record's canonical form, and where its answer stands in the text of its chunk. */
typedef struct batch_form {
    batch_key key;
    size_t start, end;
} batch_form;

void batch_form_set(batch_form *form, const uint8_t *canonical, int cells);

/* The forms so far. It starts at zero but for `memory`. */
typedef struct batch_seen {
    bt_memory *memory;
    batch_key *slots;
    size_t capacity, count;
} batch_seen;

/* Cuts from `text` the answers to the `forms` that were seen before, and adds up how many. */
bt_status batch_drop_duplicates(batch_seen *seen, const api_buffer *forms, api_buffer *text,
                                uint64_t *duplicates);

void batch_seen_free(batch_seen *seen);

#endif
