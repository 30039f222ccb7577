/* Feeds the kernel of distances.h with edges and assumptions. */
#include <string.h>

#include "sudoku/logic/distances.h"

/* Adds the edges from a candidate's on to the rivals that have a partner, or to those without. */
static void add_rival_edges(bt_graph *graph, bt_sweep *sweep, int index, bool partnered) {
    const bt_candidate *candidate = &graph->candidates[index];
    for (int i = rivals_start(candidate, sweep->links), end = rivals_end(candidate, sweep->links);
         i < end; i++) {
        int rival = candidate->rivals[i];
        graph->edges[sweep->edge_count] = (bt_edge){(uint16_t)on(index), (uint16_t)off(rival)};
        sweep->edge_count += !(graph->candidates[rival].partner_links & sweep->links) != partnered;
    }
}

static void add_partner_edges(bt_graph *graph, bt_sweep *sweep, int index) {
    const bt_candidate *candidate = &graph->candidates[index];
    int end = sweep->links & HOUSE_LINKS ? candidate->group_count : 1;
    for (int i = !(sweep->links & CELL_LINKS); i < end; i++) {
        const bt_group *group = &graph->groups[candidate->groups[i]];
        int partner = group->members[0] + group->members[1] - index;
        graph->edges[sweep->edge_count] = (bt_edge){(uint16_t)off(partner), (uint16_t)on(index)};
        sweep->edge_count += group->size == 2;
    }
}

/* Only candidates with a partner can carry a chain on. The edges among them are followed until
 * nothing changes, and the edges out of them once at the end. */
void bt_sweep_start(bt_graph *graph, bt_sweep *sweep, int links, bool includes_ons) {
    *sweep = (bt_sweep){.links = links, .includes_ons = includes_ons};
    for (int index = 0; index < graph->count; index++) {
        if (graph->candidates[index].partner_links & links) {
            add_partner_edges(graph, sweep, index);
            add_rival_edges(graph, sweep, index, true);
        }
    }
    sweep->inner_edges = sweep->edge_count;
    for (int index = 0; index < graph->count; index++)
        if (graph->candidates[index].partner_links & links)
            add_rival_edges(graph, sweep, index, false);
}

static void assume(bt_graph *graph, bt_sweep *sweep, int literal) {
    const bt_candidate *candidate = candidate_of(graph, literal);
    int lane = sweep->count++;
    sweep->assumptions[lane] = literal;
    graph->distances[literal].lane[lane] = 1;
    if (is_on(literal))
        for (int i = rivals_start(candidate, sweep->links),
                 end = rivals_end(candidate, sweep->links);
             i < end; i++)
            graph->distances[off(candidate->rivals[i])].lane[lane] = 2;
}

bool bt_sweep_next(bt_logic *logic, bt_sweep *sweep, int limit) {
    bt_graph *graph = logic->graph;
    if (sweep->next_literal == 2 * graph->count || !spend(logic, 8 * graph->count))
        return false;
    memset(graph->distances, FAR, 2 * (size_t)graph->count * sizeof(bt_lanes));
    sweep->count = 0;
    while (sweep->next_literal < 2 * graph->count && sweep->count < LANE_COUNT) {
        int literal = sweep->next_literal++;
        if (is_on(literal) ? sweep->includes_ons
                           : candidate_of(graph, literal)->partner_links & sweep->links)
            assume(graph, sweep, literal);
    }
    /* Each pass takes every chain at least two literals further. */
    bt_relax_kernel *relax = BT_KERNEL_FOR(logic->budget->isa, bt_relax);
    for (int reached = 1; reached < limit && spend(logic, sweep->inner_edges); reached += 2)
        if (!relax(graph->distances, graph->edges, sweep->inner_edges))
            break;
    relax(graph->distances, graph->edges + sweep->inner_edges,
          sweep->edge_count - sweep->inner_edges);
    return logic->status == BT_OK;
}
