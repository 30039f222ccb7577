#include "sudoku/logic/story.h"

#include "sudoku/logic/marks.h"
#include "sudoku/logic/rule_links.h"
#include "sudoku/logic/wording.h"

static void say_values(bt_logic *logic, int literal, uint32_t values) {
    bt_say(logic, "%c is %s%O", candidate_of(logic->graph, literal)->cell,
           is_on(literal) ? "" : "not ", values);
}

void bt_say_literal(bt_logic *logic, int literal) {
    say_values(logic, literal, bit(candidate_of(logic->graph, literal)->digit));
}

void bt_say_clash(bt_logic *logic, int candidate) {
    const bt_candidate *clash = &logic->graph->candidates[candidate];
    bt_say(logic, "But %c cannot both be %v and not be", clash->cell, clash->digit);
}

static const char *name_of_pair(const bt_graph *graph, bt_reason reason) {
    int house = graph->groups[reason.first].house, other = graph->groups[reason.second].house;
    if (house < 0 && other < 0)
        return "a naked pair";
    if (house == other)
        return "a hidden pair";
    return house >= 0 && other >= 0 ? "an X-Wing" : "a pair";
}

/* The rule or cage that a statement follows by, or NO_UNIT. */
static int rule_behind(const bt_logic *logic, const bt_statement *statement) {
    if (statement->reason.ground == BY_RIVAL)
        return bt_rule_between(logic, statement->reason.first, candidate_in(statement->literal));
    return statement->reason.ground == BY_RULE ? statement->reason.first : NO_UNIT;
}

bool bt_is_by_derived_sum(const bt_logic *logic, bt_reason reason) {
    const bt_primitive *primitive =
        reason.ground == BY_RULE ? primitive_at(logic, reason.first) : NULL;
    return primitive && !primitive->origin;
}

static void say_reason(bt_logic *logic, const bt_statement *statement) {
    const bt_graph *graph = logic->graph;
    bt_reason reason = statement->reason;
    int rule = rule_behind(logic, statement);
    bool has_group = reason.ground == LAST_IN_GROUP || reason.ground == LOCKED;
    const bt_group *group = &graph->groups[has_group ? reason.first : 0];
    if (reason.ground == LAST_IN_GROUP && group->house < 0)
        bt_say(logic, " (its last candidate)");
    else if (reason.ground == LAST_IN_GROUP)
        bt_say(logic, " (the last place in %u)", group->house);
    else if (rule != NO_UNIT)
        bt_say(logic, " (by %u)", rule);
    else if (reason.ground == LOCKED && group->house < 0)
        bt_say(logic, " (by what is left of %c)", graph->candidates[group->members[0]].cell);
    else if (reason.ground == LOCKED)
        bt_say(logic, " (it is locked in %u)", group->house);
    else if (reason.ground == PAIRED)
        bt_say(logic, " (by %s)", name_of_pair(graph, reason));
    else if (reason.ground != BY_RIVAL)
        bt_say(logic, " (by an inner chain)");
}

/* Values that a cell loses for one reason are said together. */
static bool are_alike(const bt_logic *logic, const bt_statement *a, const bt_statement *b) {
    return candidate_of(logic->graph, a->literal)->cell ==
               candidate_of(logic->graph, b->literal)->cell &&
           rule_behind(logic, a) == rule_behind(logic, b) && a->reason.ground == b->reason.ground &&
           a->reason.first == b->reason.first && a->reason.ground != REFUTED;
}

/* The first statement from `index` on that is worth saying, or `count`. */
static int next_said(const bt_logic *logic, const bt_statement *statements, int index, int count,
                     bool is_brief, int goal) {
    while (index < count && is_brief && statements[index].reason.ground == BY_RIVAL &&
           statements[index].literal != goal && rule_behind(logic, &statements[index]) == NO_UNIT)
        index++;
    return index;
}

static void say_story(bt_logic *logic, const bt_statement *statements, int count, bool is_brief,
                      int goal) {
    const bt_graph *graph = logic->graph;
    bt_say(logic, "If ");
    bt_say_literal(logic, statements[0].literal);
    int start = next_said(logic, statements, 1, count, is_brief, goal);
    if (start == count)
        bt_say(logic, ", that settles it");
    for (int first = start, next = start; first < count; first = next) {
        uint32_t values = 0;
        do {
            values |= bit(candidate_of(graph, statements[next].literal)->digit);
            next = next_said(logic, statements, next + 1, count, is_brief, goal);
        } while (next < count && are_alike(logic, &statements[first], &statements[next]));
        bt_say(logic, first == start ? ", then " : next < count ? ", " : " and ");
        say_values(logic, statements[first].literal, values);
        say_reason(logic, &statements[first]);
    }
    bt_say(logic, ". ");
}

/* Joins a literal to the last of some statements, if it is among the others. */
static void link_from(bt_logic *logic, const bt_statement *statements, int last, int literal,
                      bt_link_kind kind) {
    for (int index = last; index--;) {
        if (statements[index].literal == literal) {
            link_marks(logic, index, last, kind);
            return;
        }
    }
}

static void mark_statement(bt_logic *logic, const bt_statement *statements, int index) {
    const bt_graph *graph = logic->graph;
    int literal = statements[index].literal;
    bt_reason reason = statements[index].reason;
    const bt_candidate *candidate = candidate_of(graph, literal);
    int unit = reason.ground == LAST_IN_GROUP        ? graph->groups[reason.first].house
               : bt_is_by_derived_sum(logic, reason) ? NO_UNIT
                                                     : rule_behind(logic, &statements[index]);
    bt_mark_cell(logic, is_on(literal) ? BT_ROLE_ON : BT_ROLE_OFF, candidate->cell,
                 bit(candidate->digit), unit);
    if (reason.ground == BY_RIVAL)
        link_from(logic, statements, index, on(reason.first), BT_LINK_WEAK);
    for (int i = 0; reason.ground == LAST_IN_GROUP && i < graph->groups[reason.first].size; i++)
        if (on(graph->groups[reason.first].members[i]) != literal)
            link_from(logic, statements, index, off(graph->groups[reason.first].members[i]),
                      BT_LINK_STRONG);
}

void bt_tell(bt_logic *logic, const bt_statement *statements, int count, bool is_brief, int goal) {
    say_story(logic, statements, count, is_brief, goal);
    for (int index = 0; index < count; index++)
        mark_statement(logic, statements, index);
}

/* Stores the cells of some members of a group, and returns their values. */
static uint32_t spread(const bt_graph *graph, int group, uint32_t slots, cell_set *cells) {
    uint32_t values = 0;
    *cells = (cell_set){0};
    FOR_EACH_BIT(slot, slots) {
        const bt_candidate *member = &graph->candidates[graph->groups[group].members[slot]];
        set_add(cells, member->cell);
        values |= bit(member->digit);
    }
    return values;
}

void bt_say_group(bt_logic *logic, int group, uint32_t slots) {
    cell_set cells;
    uint32_t values = spread(logic->graph, group, slots, &cells);
    int house = logic->graph->groups[group].house;
    if (house < 0)
        bt_say(logic, "Cell %C is %O. ", &cells, values);
    else
        bt_say(logic, "In %u, %V can only go in %A. ", house, values, &cells);
}

void bt_mark_group(bt_logic *logic, int group, uint32_t slots, bt_role role_of_cell) {
    cell_set cells;
    uint32_t values = spread(logic->graph, group, slots, &cells);
    int house = logic->graph->groups[group].house;
    bt_mark_cells(logic, house < 0 ? role_of_cell : BT_ROLE_BASE, &cells, values, house);
}
