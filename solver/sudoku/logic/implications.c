#include "sudoku/logic/implications.h"

#include <string.h>

#include "sudoku/logic/cages.h"
#include "sudoku/logic/wording.h"

enum { TICKS_PER_LITERAL = 12 };

/* Ons are followed before offs. Both wait in graph->pending: offs from the start, ons from the
 * middle. */
typedef struct walk {
    bt_logic *logic;
    bt_graph *graph;
    int links, limit;
    int heads[2], tails[2]; /* By is_on. */
    int contradiction;
    int cages_checked; /* The part of the trail that the cages have been checked against. */
} walk;

static void fresh_mark(bt_graph *graph) {
    if (++graph->mark)
        return;
    for (int literal = 0; literal < 2 * graph->count; literal++)
        graph->consequences[literal].mark = 0;
    graph->mark = 1;
}

static int add_ancestor(bt_graph *graph, int count, int literal) {
    bt_consequence *consequence = &graph->consequences[literal];
    graph->ancestors[count] = (uint16_t)literal;
    count += consequence->mark != graph->mark;
    consequence->mark = graph->mark;
    return count;
}

static int cage_of(const bt_logic *logic, int literal) {
    return logic->shape.cage_of[logic->graph->candidates[candidate_in(literal)].cell];
}

int bt_list_ancestors(bt_logic *logic, int goal, int other_goal) {
    bt_graph *graph = logic->graph;
    fresh_mark(graph);
    int count = add_ancestor(graph, add_ancestor(graph, 0, goal), other_goal);
    for (int done = 0; done < count; done++) {
        int literal = graph->ancestors[done];
        const bt_consequence *consequence = &graph->consequences[literal];
        if (consequence->order == 0)
            continue;
        if (is_on(literal)) {
            const bt_group *group = &graph->groups[consequence->cause];
            for (int i = 0; i < group->size; i++)
                if (on(group->members[i]) != literal)
                    count = add_ancestor(graph, count, off(group->members[i]));
        } else if (consequence->cause != BY_CAGE) {
            count = add_ancestor(graph, count, consequence->cause);
        } else {
            for (int i = 0; i < consequence->order; i++)
                if (!is_on(graph->trail[i]) &&
                    cage_of(logic, graph->trail[i]) == cage_of(logic, literal))
                    count = add_ancestor(graph, count, graph->trail[i]);
        }
    }
    return count;
}

/* Adds a new consequence. A `length` of 0 has it counted. */
static inline void derive(walk *in, int literal, int cause, int length) {
    bt_graph *graph = in->graph;
    bt_consequence *consequence = &graph->consequences[literal];
    consequence->order = (uint16_t)graph->trail_length;
    consequence->cause = (uint16_t)cause;
    if (!length)
        length = bt_list_ancestors(in->logic, literal, literal);
    if (length > in->limit)
        return;
    consequence->length = (uint16_t)length;
    graph->trail[graph->trail_length++] = (uint16_t)literal;
    graph->pending[in->tails[is_on(literal)]++] = (uint16_t)literal;
    if (graph->consequences[literal ^ 1].length && in->links & DYNAMIC && in->contradiction < 0)
        in->contradiction = candidate_in(literal);
}

static void follow_on(walk *in, int literal) {
    const bt_graph *graph = in->graph;
    const bt_candidate *candidate = &graph->candidates[candidate_in(literal)];
    int length = graph->consequences[literal].length + 1;
    for (int i = first_rival(candidate, in->links); i < candidate->rival_count; i++)
        if (!graph->consequences[off(candidate->rivals[i])].length)
            derive(in, off(candidate->rivals[i]), literal, length);
}

static void follow_off(walk *in, int literal) {
    bt_graph *graph = in->graph;
    const bt_candidate *candidate = &graph->candidates[candidate_in(literal)];
    int length = graph->consequences[literal].length + 1;
    int end = in->links & HOUSE_LINKS ? candidate->group_count : 1;
    for (int i = !(in->links & CELL_LINKS); i < end; i++) {
        int group = candidate->groups[i];
        uint32_t tally = graph->tallies[group] - ((uint32_t)candidate_in(literal) << 8 | 1);
        if (in->links & DYNAMIC)
            graph->tallies[group] = tally;
        int last = on((int)(tally >> 8));
        if ((uint8_t)tally == 1 && !graph->consequences[last].length && length <= in->limit)
            derive(in, last, group, graph->groups[group].size == 2 ? length : 0);
    }
}

/* Turns off what the sum of a cage no longer allows. */
static void follow_cage(walk *in, int number) {
    bt_logic *logic = in->logic;
    const bt_graph *graph = in->graph;
    bt_open_cage cage;
    bt_open_cage_init(logic, logic->rules.house_count + number, &cage);
    for (int i = 0; i < cage.count; i++) {
        int candidate = graph->first_in[cage.cells[i]];
        FOR_EACH_BIT(digit, cage.candidates[i])
            if (graph->consequences[off(candidate++)].length)
                cage.candidates[i] ^= bit(digit);
    }
    bool fits = bt_open_cage_narrow(logic, &cage);
    for (int i = 0; i < cage.count; i++) {
        int candidate = graph->first_in[cage.cells[i]];
        FOR_EACH_BIT(digit, logic->candidates[cage.cells[i]]) {
            if (!(fits && cage.candidates[i] & bit(digit)) &&
                !graph->consequences[off(candidate)].length)
                derive(in, off(candidate), BY_CAGE, 0);
            candidate++;
        }
    }
}

/* Checks the cages that have lost a candidate, until one gives something new. */
static bool follow_cages(walk *in) {
    const bt_graph *graph = in->graph;
    if (!in->logic->shape.cage_count || in->links != (ALL_LINKS | DYNAMIC))
        return false;
    cell_set checked = {0};
    for (int known = graph->trail_length; in->cages_checked < known && spend(in->logic, 1);) {
        int literal = graph->trail[in->cages_checked++], cage = cage_of(in->logic, literal);
        if (cage < 0 || set_has(&checked, cage) || graph->consequences[literal].cause == BY_CAGE)
            continue;
        set_add(&checked, cage);
        follow_cage(in, cage);
        if (graph->trail_length > known)
            return true;
    }
    return false;
}

int bt_follow(bt_logic *logic, int assumption, int links, int limit) {
    bt_graph *graph = logic->graph;
    while (graph->trail_length)
        graph->consequences[graph->trail[--graph->trail_length]].length = 0;
    memcpy(graph->tallies, graph->full_tallies, (size_t)graph->group_count * sizeof(uint32_t));
    graph->limits[assumption] = (uint16_t)limit;

    walk in = {logic, graph, links, limit, {0, graph->count}, {0, graph->count}, -1, 0};
    derive(&in, assumption, 0, 1);
    while (in.contradiction < 0) {
        if (in.heads[true] < in.tails[true])
            follow_on(&in, graph->pending[in.heads[true]++]);
        else if (in.heads[false] < in.tails[false])
            follow_off(&in, graph->pending[in.heads[false]++]);
        else if (!follow_cages(&in))
            break;
    }
    spend(logic, graph->group_count / 8 + TICKS_PER_LITERAL * graph->trail_length);
    return in.contradiction;
}

static void say_literal(bt_logic *logic, int literal) {
    const bt_candidate *candidate = &logic->graph->candidates[candidate_in(literal)];
    bt_say(logic, "%c is %s%v", candidate->cell, is_on(literal) ? "" : "not ", candidate->digit);
}

static void say_cause(bt_logic *logic, int literal) {
    const bt_graph *graph = logic->graph;
    int cause = graph->consequences[literal].cause;
    if (is_on(literal) && graph->groups[cause].house < 0)
        bt_say(logic, " (its last candidate)");
    else if (is_on(literal))
        bt_say(logic, " (the last place in %u)", graph->groups[cause].house);
    else if (cause == BY_CAGE)
        bt_say(logic, " (by the sum of its cage)");
}

/* A dynamic chain passes over the many offs that a player sees at once from the ons. */
static bool is_worth_saying(const bt_graph *graph, int links, int literal) {
    return !(links & DYNAMIC) || is_on(literal) || graph->consequences[literal].cause == BY_CAGE;
}

void bt_say_chain(bt_logic *logic, int links, int goal, int other_goal) {
    bt_graph *graph = logic->graph;
    bt_list_ancestors(logic, goal, other_goal);
    int count = 0;
    for (int i = 1; i < graph->trail_length; i++) {
        int literal = graph->trail[i];
        if (graph->consequences[literal].mark == graph->mark &&
            (is_worth_saying(graph, links, literal) || literal == goal || literal == other_goal))
            graph->ancestors[count++] = (uint16_t)literal;
    }
    bt_say(logic, "If ");
    say_literal(logic, graph->trail[0]);
    if (!count)
        bt_say(logic, ", that settles it");
    for (int i = 0; i < count; i++) {
        bt_say(logic, i == 0 ? ", then " : i + 1 < count ? ", " : " and ");
        say_literal(logic, graph->ancestors[i]);
        say_cause(logic, graph->ancestors[i]);
    }
    bt_say(logic, ". ");
}
