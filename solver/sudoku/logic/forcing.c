/* Steps that rest on several chains. Their length is that of all the chains together.
 *
 *     multiple chains   each member of a group leads to the same literal
 *     Nishio            a dynamic walk on one value meets a contradiction
 *     dynamic chains    either of those with all links, or a literal that follows both from a
 *                       candidate's on and from its off
 */
#include <string.h>

#include "sudoku/logic/distances.h"
#include "sudoku/logic/implications.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

static void record(bt_logic *logic, const bt_rung *rung, bt_chain_proof proof, int conclusion) {
    bt_start_chain_step(logic, rung->technique, rung->rating, proof);
    bt_conclude_literal(logic, conclusion);
}

static bt_group_sum least_sum(bt_logic *logic, const bt_rung *rung, const bt_lanes *rows,
                              int stride) {
    int limit = bt_useful_length(logic, rung->rating);
    spend(logic, 10 * logic->graph->group_count);
    return BT_KERNEL_FOR(logic->budget->isa, bt_least_sum)(logic->graph, rows, stride,
                                                           limit < FAR ? limit : FAR - 1);
}

/* A chain read backwards, with every literal negated, is a chain too. So the members of a group
 * all lead to a literal exactly when its opposite turns them all off. */
void bt_find_multiple_chains(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    bt_graph *graph = bt_graph_of(logic);
    if (!graph)
        return;
    bt_sweep sweep;
    bt_sweep_start(graph, &sweep, ALL_LINKS, true);
    while (bt_sweep_next(logic, &sweep, bt_useful_length(logic, rung->rating))) {
        bt_group_sum best = least_sum(logic, rung, &graph->distances[off(0)], off(1));
        if (best.group < 0)
            continue;
        int end = sweep.assumptions[best.lane] ^ 1;
        record(logic, rung,
               (bt_chain_proof){best.length, ALL_LINKS, -1, end, best.group, EACH_MEMBER}, end);
    }
}

static void try_to_refute(bt_logic *logic, const bt_rung *rung, int assumption, int links) {
    int limit = bt_useful_length(logic, rung->rating);
    int clash = bt_follow(logic, assumption, links, limit);
    if (clash < 0)
        return;
    const bt_consequence *consequences = logic->graph->consequences;
    int length = consequences[on(clash)].length + consequences[off(clash)].length;
    if (length <= limit)
        record(logic, rung,
               (bt_chain_proof){length, links, assumption, on(clash), -1, CONTRADICTION},
               assumption ^ 1);
}

void bt_find_nishio(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    bt_graph *graph = bt_graph_of(logic);
    for (int index = 0; graph && index < graph->count && logic->status == BT_OK; index++) {
        const bt_candidate *candidate = &graph->candidates[index];
        if (!(unsearched->values & bit(candidate->digit)))
            continue;
        try_to_refute(logic, rung, on(index), HOUSE_LINKS | DYNAMIC);
        if (candidate->partner_links & HOUSE_LINKS)
            try_to_refute(logic, rung, off(index), HOUSE_LINKS | DYNAMIC);
    }
}

/* The table of lengths from each candidate's on to each literal, in blocks of 64 literals. */
static uint8_t *length_from(const bt_graph *graph, bt_lanes *table, int candidate, int literal) {
    return &table[literal / LANE_COUNT * graph->count + candidate].lane[literal % LANE_COUNT];
}

static void try_candidate(bt_logic *logic, const bt_rung *rung, bt_lanes *table, int index) {
    const bt_graph *graph = logic->graph;
    try_to_refute(logic, rung, on(index), ALL_LINKS | DYNAMIC);
    for (int i = 0; i < graph->trail_length; i++) {
        int literal = graph->trail[i], length = graph->consequences[literal].length;
        *length_from(graph, table, index, literal) = (uint8_t)(length < FAR ? length : FAR);
    }
    if (!graph->candidates[index].partner_links && !logic->shape.cage_count)
        return;
    try_to_refute(logic, rung, off(index), ALL_LINKS | DYNAMIC);
    int limit = bt_useful_length(logic, rung->rating);
    for (int i = 0; i < graph->trail_length; i++) {
        int end = graph->trail[i], from_on = *length_from(graph, table, index, end);
        int length = from_on + graph->consequences[end].length;
        if (from_on == FAR || length > limit)
            continue;
        record(logic, rung,
               (bt_chain_proof){length, ALL_LINKS | DYNAMIC, on(index), end, -1, ON_AND_OFF}, end);
        limit = length - 1;
    }
}

void bt_find_dynamic_chains(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    bt_graph *graph = bt_graph_of(logic);
    if (!graph)
        return;
    int blocks = (2 * graph->count + LANE_COUNT - 1) / LANE_COUNT;
    if (!bt_scratch_fit(logic, &logic->table_room,
                        (size_t)(blocks * graph->count) * sizeof(bt_lanes)))
        return;
    bt_lanes *table = logic->table_room.bytes;
    for (int block = 0; block < blocks && spend(logic, 4 * graph->count); block++)
        memset(table + block * graph->count, FAR, (size_t)graph->count * sizeof *table);
    for (int index = 0; index < graph->count && logic->status == BT_OK; index++)
        try_candidate(logic, rung, table, index);
    for (int block = 0; block < blocks && logic->status == BT_OK; block++) {
        bt_group_sum best = least_sum(logic, rung, table + block * graph->count, 1);
        int end = block * LANE_COUNT + best.lane;
        if (best.group >= 0)
            record(logic, rung,
                   (bt_chain_proof){best.length, ALL_LINKS | DYNAMIC, -1, end, best.group,
                                    EACH_MEMBER},
                   end);
    }
}

/* A dynamic walk repeats itself only under the same limit. */
static void retrace(bt_logic *logic, int start, int goal, int other_goal) {
    const bt_graph *graph = logic->graph;
    int links = graph->proof.links;
    bt_follow(logic, start, links, links & DYNAMIC ? graph->limits[start] : graph->proof.length);
    bt_say_chain(logic, links, goal, other_goal);
}

static void say_group(bt_logic *logic, const bt_group *group) {
    const bt_candidate *first = &logic->graph->candidates[group->members[0]];
    if (group->house < 0) {
        bt_say(logic, "Cell %c is %O. ", first->cell, logic->candidates[first->cell]);
        return;
    }
    cell_set places = bt_cells_at(logic, group->house, logic->places[group->house][first->digit]);
    bt_say(logic, "In %u, %v can only go in %A. ", group->house, first->digit, &places);
}

void bt_explain_forcing(bt_logic *logic) {
    const bt_chain_proof *proof = &logic->graph->proof;
    if (proof->form == CONTRADICTION) {
        retrace(logic, proof->start, proof->end, proof->end ^ 1);
        const bt_candidate *clash = candidate_of(logic->graph, proof->end);
        bt_say(logic, "But %c cannot both be %v and not be", clash->cell, clash->digit);
        return;
    }
    if (proof->form == ON_AND_OFF) {
        retrace(logic, proof->start, proof->end, proof->end);
        retrace(logic, proof->start ^ 1, proof->end, proof->end);
    } else {
        const bt_group *group = &logic->graph->groups[proof->group];
        say_group(logic, group);
        for (int i = 0; i < group->size; i++)
            retrace(logic, on(group->members[i]), proof->end, proof->end);
    }
    bt_say(logic, "Every case ends the same way");
}
