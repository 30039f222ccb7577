/* The vector loops of the join. */
#ifndef BT_QUEENS_JOIN_MATCH_H
#define BT_QUEENS_JOIN_MATCH_H

#include "core/dispatch.h"
#include "queens/join/layout.h"

enum { MAX_LANES = 8, LANE_BITS = 64 };

typedef struct {
    uint64_t *words;
    size_t count;
} word_list;

/* Appends `added` | a | b to `out`, for each a of `few` and b of `many` such that a, b and `taken`
 * are disjoint. `many` is padded to a whole vector, and `out` needs room for one vector more. */
typedef void pair_kernel(word_list few, word_list many, uint64_t taken, uint64_t added,
                         word_list *out);
BT_KERNEL_DECLARE(pair_kernel, bt_join_pair);

/* Halves, with those apart whose side ties with the west side. */
typedef struct {
    word_list plain, tied;
    /* `plain` is sorted by key, and this is where each key starts, with one entry past the last. */
    uint32_t *first_of_key;
} half_list;

typedef struct {
    uint64_t plain; /* Neither half is tied. */
    uint64_t tied;
} match_count;

/* Adds the pairs of a top and a bottom half that fit. Returns false when the budget has ended. */
typedef bool match_kernel(const join_layout *layout, const half_list *tops,
                          const half_list *bottoms, bt_budget *budget, match_count *count);
BT_KERNEL_DECLARE(match_kernel, bt_join_match);

#endif
