/* The driver of every generator, which keeps the promises of backtrack/generator.h.
 *
 * Attempts are numbered, and each draws on its own random stream. The puzzles of an order are its
 * first attempts that fit, whichever threads made them.
 */
#ifndef BT_SEARCH_ATTEMPTS_H
#define BT_SEARCH_ATTEMPTS_H

#include "backtrack/generator.h"
#include "core/random.h"

/* How one kind of puzzle is made. Each worker has tools of its own. */
typedef struct bt_maker {
    size_t made_size;                  /* Of one puzzle. */
    size_t bytes_per_worker;           /* What `open` allocates, at most. */
    void *(*open)(const void *recipe); /* NULL when memory runs out. */
    void (*close)(void *tools, bt_budget *budget);
    /* Points *made at the puzzle if it fits the recipe. The outcome depends on `random` alone. */
    bt_status (*attempt)(void *tools, bt_random random, bt_budget *budget, const void **made);
    void (*copy)(void *room, const void *made); /* NULL if a puzzle is copied as bytes. */
} bt_maker;

typedef struct bt_order {
    const bt_maker *maker;
    const void *recipe;
    uint64_t seed; /* From bt_seed_with. */
    size_t count;
    size_t patience; /* It is given up if none of this many first attempts fits. */
    bt_status (*deliver)(const void *context, const void *made);
    const void *context;
} bt_order;

/* Mixes into a seed the options that shape a puzzle. An option that is 0 changes nothing, so a new
 * one at the end of the list leaves the puzzles of those who do not use it as they were. */
uint64_t bt_seed_with(uint64_t seed, const uint64_t *options, size_t count);

/* For an option whose choices may be numbered anew as others are added. */
uint64_t bt_seed_of_name(const char *name);

bt_status bt_fill_order(const bt_order *order, bt_budget *budget, bt_generate_result *result);

#endif
