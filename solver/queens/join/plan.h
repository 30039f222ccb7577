/* The tasks of a count, which together meet each family of eight symmetric solutions once.
 *
 * A solution has four *sides*. The west side is the set of western columns whose queens are in the
 * top half, and the others are the same thing turned. A side's rank ignores which half is which, so
 * symmetries only move the ranks around. Tasks take the solutions whose west side has the highest
 * rank and has its outermost column in the bottom half; symmetry_weight makes up for the rest.
 *
 * An odd board does the same with a queen in the centre. Otherwise its middle row and column hold
 * a queen each, and they alone break the symmetry: the first is in the west, and the second is in
 * the top half and nearer to the centre.
 */
#ifndef BT_QUEENS_JOIN_PLAN_H
#define BT_QUEENS_JOIN_PLAN_H

#include "queens/join/layout.h"

enum { NO_CROSS = -1 };

typedef struct {
    int half;
    /* Every set of rows or columns of a quadrant, ordered by size and then by rank. */
    uint16_t *sets;
    uint32_t first_of_size[MAX_HALF + 2];
    uint16_t *place; /* Where each set stands among those of its size. */
    /* A group is the tasks with the same `cross` and western columns. */
    uint32_t groups, *first_task;
    size_t bytes;
} join_plan;

typedef struct {
    int cross;           /* The western column of the middle row's queen, or NO_CROSS. */
    unsigned columns[2]; /* Of the top half, on each side. */
} join_task;

bt_status bt_join_plan_make(int n, bt_budget *budget, join_plan *plan);
void bt_join_plan_free(join_plan *plan, bt_memory *memory);

static inline uint32_t plan_task_count(const join_plan *plan) {
    return plan->first_task[plan->groups];
}

join_task bt_join_plan_task(const join_plan *plan, uint32_t index);

static inline const uint16_t *sets_of_size(const join_plan *plan, int size) {
    return plan->sets + plan->first_of_size[size];
}

static inline uint32_t count_of_size(const join_plan *plan, int size) {
    return plan->first_of_size[size + 1] - plan->first_of_size[size];
}

static inline unsigned complement(const join_plan *plan, unsigned set) {
    return set ^ ((1U << plan->half) - 1);
}

/* A set and its complement have the same rank: the smaller of the two as a number. */
static inline unsigned side_rank(const join_plan *plan, unsigned set) {
    return set >> (plan->half - 1) ? complement(plan, set) : set;
}

#endif
