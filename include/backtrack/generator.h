/* What the generators of every kind of puzzle have in common.
 *
 * A generator is given a recipe, with a seed and a count, and a visitor.
 *
 * - A recipe gives the same puzzles on every machine and at every thread count, and with a smaller
 *   count the first of them. Recipes that differ in anything else give unrelated puzzles.
 * - The visitor sees the puzzles in order, on the calling thread, some hundreds at a time, so any
 *   count takes the same memory. A call that is stopped has visited those that it made in time.
 * - If a long run of attempts brings not one puzzle that fits, the recipe is taken to be
 *   impossible: the call returns BT_OK with `found` 0.
 */
#ifndef BACKTRACK_GENERATOR_H
#define BACKTRACK_GENERATOR_H

#include "backtrack/budget.h"

enum { BT_GENERATE_MAX_COUNT = 1 << 30 };

typedef struct bt_generate_result {
    size_t found;      /* Puzzles that fit the recipe, and were visited. */
    uint64_t attempts; /* Drafts made, whether they fit or not. Threads may make a few spare. */
} bt_generate_result;

#endif
