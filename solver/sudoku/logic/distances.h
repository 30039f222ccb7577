/* The lengths of the shortest chains from 64 assumptions at once. Each literal has a row with one
 * byte for each assumption, so that following a link is one vector minimum:
 *
 *                      assumption  0    1    2   ...  63
 *     row of  on(a)              [ 3 | far|  1 | ... | 7 ]
 *     row of  off(b), a rival    [ 4 |  6 |  2 | ... | 4 ]  =  min(itself, row of on(a) + 1)
 */
#ifndef BT_LOGIC_DISTANCES_H
#define BT_LOGIC_DISTANCES_H

#include "core/dispatch.h"
#include "sudoku/logic/graph.h"

enum { LANE_COUNT = 64, FAR = 254 };

typedef struct bt_lanes {
    _Alignas(LANE_COUNT) uint8_t lane[LANE_COUNT];
} bt_lanes;

/* Follows each edge once, in order. Returns whether any distance fell. */
typedef bool bt_relax_kernel(bt_lanes *rows, const bt_edge *edges, int edge_count);
BT_KERNEL_DECLARE(bt_relax_kernel, bt_relax);

typedef struct bt_group_sum {
    int length, group, lane;
} bt_group_sum;

/* Adds up the rows of each group's members, of which member m has rows[m * stride], and finds the
 * first of the least sums. `group` is -1 if none is within `limit`, which is below FAR. */
typedef bt_group_sum bt_least_sum_kernel(const bt_graph *graph, const bt_lanes *rows, int stride,
                                         int limit);
BT_KERNEL_DECLARE(bt_least_sum_kernel, bt_least_sum);

/* Runs through a list of assumptions, a batch at a time. */
typedef struct bt_sweep {
    int links;
    int inner_edges, edge_count;
    int next_literal;
    bool includes_ons;
    int count; /* Of the assumptions in this batch. */
    int assumptions[LANE_COUNT];
} bt_sweep;

/* The assumptions are the off of each candidate that has a partner and, if asked for, every on. */
void bt_sweep_start(bt_graph *graph, bt_sweep *sweep, int links, bool includes_ons);

/* Fills graph->distances for the next batch; they are exact up to `limit`. Returns false when no
 * assumption is left or the budget has ended. */
bool bt_sweep_next(bt_logic *logic, bt_sweep *sweep, int limit);

#endif
