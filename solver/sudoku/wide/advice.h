/* Where the wide search guesses: what it has learnt of each group, and the order that follows.
 *
 * A group with k options in a lane scores
 *
 *     (weight + evenness * the mean weight) * failure rate ^ boldness * favour / (k - 1) ^ thrift
 *
 * Its weight grows with each lane that dies in it, or just after a guess in it. The four other
 * names are a style. No style suits all puzzles, so wide.c tries several.
 */
#ifndef BT_SUDOKU_WIDE_ADVICE_H
#define BT_SUDOKU_WIDE_ADVICE_H

#include "core/random.h"
#include "sudoku/wide/plan.h"

enum { BT_COUNT_CLASSES = 5 }; /* A group has 2, 3, 4, 5 or more options in a lane. */

/* A style has a level for each of these. Cells have a favour of 1. */
typedef enum bt_trait {
    BT_EVENNESS,
    BT_BOLDNESS,
    BT_THRIFT,
    BT_FAVOUR_OF_HOUSES,
    BT_FAVOUR_OF_CAGES,
    BT_TRAITS,
} bt_trait;

typedef struct bt_record {
    float weight;
    float tries, failures; /* Branches that a guess in it made, and those that died at once. */
} bt_record;

/* A group to guess in, for the lanes in which it has some number of options. */
typedef struct bt_wish {
    uint16_t open_group, count_class;
} bt_wish;

typedef struct bt_advice {
    const bt_wide_plan *plan;
    bt_record *records; /* By group, and then a spare one for what belongs to none. */
    float bump;         /* What one lane adds to a record. It grows, so that old news fades. */
    int levels[BT_TRAITS];
    bt_wish *wishes; /* The best first. */
    int wish_count;
} bt_advice;

bt_advice bt_advice_make(const bt_wide_plan *plan, bt_arena *arena, bt_status *status);
void bt_advice_copy(bt_advice *to, const bt_advice *from);

/* Makes all that comes later count `factor` times as much. */
void bt_advice_fade(bt_advice *advice, float factor);

/* Moves some traits of the style by a level. */
void bt_advice_vary(bt_advice *advice, bt_random *random);

/* Sorts the wishes by the records and the style as they now are. */
void bt_advice_rank(bt_advice *advice);

#endif
