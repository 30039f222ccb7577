#include "api/batch/distinct.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static uint64_t mix(uint64_t bits) {
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    bits = (bits ^ bits >> 32) * 0xd6e8feb86659fd93U;
    return bits ^ bits >> 32;
}

void batch_form_set(batch_form *form, const uint8_t *canonical, int cells) {
    uint64_t left = (uint64_t)cells, right = ~left;
    for (int first = 0; first < cells; first += 8) {
        uint64_t eight = 0;
        memcpy(&eight, canonical + first, (size_t)(cells - first < 8 ? cells - first : 8));
        left = mix(left ^ eight) + right;
        right = mix(right + eight) ^ left;
    }
    form->key = (batch_key){{mix(left), mix(right) | 1}}; /* An empty slot has 0 there. */
}

/* The slot that has the key, or else the empty one where it belongs. */
static batch_key *find(const batch_seen *seen, batch_key key) {
    for (size_t index = key.halves[0];; index++) {
        batch_key *slot = &seen->slots[index & (seen->capacity - 1)];
        if (!slot->halves[1] || memcmp(slot, &key, sizeof key) == 0)
            return slot;
    }
}

static bt_status grow(batch_seen *seen) {
    batch_seen old = *seen;
    size_t capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    if (!bt_memory_reserve(seen->memory, capacity * sizeof(batch_key)))
        return BT_OVER_BUDGET;
    batch_key *slots = calloc(capacity, sizeof(batch_key));
    if (!slots) {
        bt_memory_release(seen->memory, capacity * sizeof(batch_key));
        return BT_NO_MEMORY;
    }
    seen->slots = slots;
    seen->capacity = capacity;
    for (size_t index = 0; index < old.capacity; index++)
        if (old.slots[index].halves[1])
            *find(seen, old.slots[index]) = old.slots[index];
    batch_seen_free(&old);
    return BT_OK;
}

bt_status batch_drop_duplicates(batch_seen *seen, const api_buffer *forms, api_buffer *text,
                                uint64_t *duplicates) {
    size_t kept = 0, next = 0; /* The text before `next` has become that before `kept`. */
    for (size_t at = 0; at < forms->size; at += sizeof(batch_form)) {
        batch_form form;
        memcpy(&form, forms->data + at, sizeof form);
        bt_status status = seen->count * 4 >= seen->capacity * 3 ? grow(seen) : BT_OK;
        if (status != BT_OK)
            return status;
        batch_key *slot = find(seen, form.key);
        if (!slot->halves[1]) {
            *slot = form.key;
            seen->count++;
            continue;
        }
        memmove(text->data + kept, text->data + next, form.start - next);
        kept += form.start - next;
        next = form.end;
        ++*duplicates;
    }
    if (next)
        memmove(text->data + kept, text->data + next, text->size - next);
    text->size -= next - kept;
    return BT_OK;
}

void batch_seen_free(batch_seen *seen) {
    free(seen->slots);
    bt_memory_release(seen->memory, seen->capacity * sizeof(batch_key));
}
