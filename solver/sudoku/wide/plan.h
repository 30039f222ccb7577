/* A model, laid out for the wide search from one root. It is read-only, and all teams share it.
 *
 * A plane is a set of lanes: those in which one option is still open.
 *
 *     plane                         is open while
 *     cell * size + digit           the cell may take the digit
 *     a cage's first_plane + i      the cage may hold its i-th combination that the root allows
 */
#ifndef BT_SUDOKU_WIDE_PLAN_H
#define BT_SUDOKU_WIDE_PLAN_H

#include "sudoku/general/model.h"

/* A list of cells, or of planes. */
typedef struct bt_indices {
    const uint16_t *at;
    int count;
} bt_indices;

/* A set of options to guess among, which the root leaves open. */
typedef struct bt_wide_group {
    int group; /* As the model numbers it. */
    bt_indices planes;
} bt_wide_group;

/* A cell's peers that share no house with it. */
typedef struct bt_wide_peers {
    int cell;
    bt_indices others;
} bt_wide_peers;

/* A target keeps a digit where the source has one of its partners. That is an OR of a few `terms`,
 * which index a table of the source: its digits; the OR of those up to each; the OR of those from
 * each; and an empty set. So "less than" takes one term for each digit, and "not consecutive" two.
 */
typedef struct bt_wide_arc {
    uint16_t cells[2];    /* The source and the target. */
    uint32_t digits;      /* Those that the target can lose. */
    int width;            /* The terms for each of them. */
    const uint8_t *terms; /* The same pointer as the arc's before, if they are the same. */
} bt_wide_arc;

/* A set that shares some cells with a house. A digit that one of them must have, and has only in
 * those cells, leaves the rest of the other. */
typedef struct bt_overlap {
    bt_indices shared, rest_of_set, rest_of_house;
} bt_overlap;

typedef struct bt_overlaps {
    const bt_overlap *at;
    int count;
} bt_overlaps;

typedef struct bt_wide_cage {
    bt_indices cells;
    int group, first_plane, combination_count;
    const uint8_t *digits; /* `size` for each combination: its own, and then the others. */
    bt_overlaps overlaps;
} bt_wide_cage;

typedef struct bt_wide_holds {
    bt_indices cells;
    uint32_t digits;
    bt_overlaps overlaps;
} bt_wide_holds;

/* One side of a sum whose coefficients are 1 or -1; see bounds.h. */
enum { BT_MOST_BOUND_RUNS = 64 };
typedef struct bt_wide_bound {
    const bt_primitive *sum;
    bool is_upper;
    int allowance;
} bt_wide_bound;

typedef struct bt_wide_automaton {
    bt_indices cells;
    int group; /* That of its cage, or -1. */
    const bt_automaton *automaton;
} bt_wide_automaton;

typedef struct bt_wide_plan {
    const bt_model *model;
    int plane_count, group_count;
    uint8_t *root;            /* By plane: whether it is open. */
    int most_states;          /* Of any automaton. */
    uint64_t ticks_per_sweep; /* But for the automata. */

    int open_group_count, peers_count, arc_count, cage_count, holds_count, bound_count,
        automaton_count;
    bt_wide_group *open_groups;
    bt_wide_peers *peers;
    bt_wide_arc *arcs;
    bt_overlaps overlaps; /* Of two houses. */
    bt_wide_cage *cages;
    bt_wide_holds *holds;
    bt_wide_bound *bounds;
    bt_wide_automaton *automata;
    bt_arena arena;
} bt_wide_plan;

/* `root` is a state of the general engine. BT_TOO_LARGE means that the model does not suit the
 * wide search. Empty the plan's arena afterwards, whatever the status. */
bt_status bt_wide_plan_build(bt_wide_plan *plan, const bt_model *model, const uint32_t *root,
                             bt_budget *budget);

#endif
