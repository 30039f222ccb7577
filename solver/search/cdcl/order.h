/* The order of decisions: a heap of variables, with the one on top that has lately been in the most
 * conflicts. Each conflict counts for a little more than the one before it. */
#ifndef BT_SEARCH_CDCL_ORDER_H
#define BT_SEARCH_CDCL_ORDER_H

#include "search/cdcl/solver.h"

static inline void put_in_heap(bt_cdcl *solver, int place, int32_t number) {
    solver->heap[place] = number;
    solver->heap_places[number] = place;
}

static inline void sift_up(bt_cdcl *solver, int place, int32_t number) {
    float activity = solver->activities[number];
    for (int parent; place && solver->activities[solver->heap[parent = (place - 1) / 2]] < activity;
         place = parent)
        put_in_heap(solver, place, solver->heap[parent]);
    put_in_heap(solver, place, number);
}

static inline void offer_variable(bt_cdcl *solver, int32_t number) {
    if (solver->heap_places[number] < 0)
        sift_up(solver, solver->heap_size++, number);
}

/* The heap must not be empty. */
static inline int32_t take_most_active(bt_cdcl *solver) {
    const float *activities = solver->activities;
    const int32_t *heap = solver->heap;
    int size = --solver->heap_size, place = 0;
    int32_t top = heap[0], last = heap[size];
    for (int child; (child = 2 * place + 1) < size; place = child) {
        child += activities[heap[child + 1]] > activities[heap[child]];
        if (activities[heap[child]] <= activities[last])
            break;
        put_in_heap(solver, place, heap[child]);
    }
    put_in_heap(solver, place, last);
    solver->heap_places[top] = -1;
    return top;
}

static inline void bump_variable(bt_cdcl *solver, int32_t number) {
    solver->activities[number] += solver->bump;
    if (solver->heap_places[number] >= 0)
        sift_up(solver, solver->heap_places[number], number);
}

static inline void age_activities(bt_cdcl *solver) {
    const float growth = 1.05F, ceiling = 1e20F;
    solver->bump *= growth;
    if (solver->bump < ceiling)
        return;
    solver->bump /= ceiling;
    for (int number = 0; number < solver->variable_count; number++) {
        float *activity = &solver->activities[number];
        *activity = *activity < 1 ? 0 : *activity / ceiling; /* Denormal numbers are slow. */
    }
}

#endif
