#include "support/pattern_checker.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

bool fault(checker *in, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!in->fault[0])
        vsnprintf(in->fault, FAULT_ROOM, format, arguments);
    va_end(arguments);
    return false;
}

void free_choices(truths *all) {
    while (all->choice_count)
        free((void *)all->choices[--all->choice_count]);
}

static candidate_set *add_choice(truths *all) {
    assert_true(all->choice_count < MAX_TRUTHS);
    candidate_set *choice = calloc(1, sizeof *choice);
    all->choices[all->choice_count++] = choice;
    return choice;
}

static bool is_cage(const bt_mark *mark) {
    return mark->house_kind && !strcmp(mark->house_kind, "cage");
}

static bool lists(const bt_mark *mark, int cell) {
    for (int i = 0; i < mark->cell_count; i++)
        if (mark->cells[i] == cell)
            return true;
    return false;
}

static int count_listed(const bt_mark *mark, const uint16_t *cells, int count) {
    int listed = 0;
    for (int i = 0; i < count; i++)
        listed += lists(mark, cells[i]);
    return listed;
}

/* The house of a mark's rule that holds its cells, or NULL. */
static const bt_house *house_of_rule(const bt_mark *mark) {
    const bt_primitives *rules = rules_in_use();
    for (int i = 0; mark->has_rule && i < rules->house_count; i++) {
        const bt_house *house = &rules->houses[i];
        if (house->origin && house->origin->index == mark->rule &&
            count_listed(mark, house->cells, rules->size) == mark->cell_count)
            return house;
    }
    return NULL;
}

static bool is_house(const bt_mark *mark) {
    return mark->house_kind ? !is_cage(mark) : house_of_rule(mark) != NULL;
}

static bool in_house(const checker *in, const bt_mark *mark, int cell) {
    if (mark->house_kind)
        return house_holds(in->puzzle, mark->house_kind, mark->house, cell);
    const bt_house *house = house_of_rule(mark);
    return house && count_listed(&(bt_mark){.cell_count = 1, .cells = &cell}, house->cells,
                                 in->puzzle->size);
}

static bool is_of_rule(const bt_primitive *primitive, const bt_mark *mark) {
    return primitive->origin && primitive->origin->index == mark->rule;
}

/* Adds the sum of a house, a cage or a rule to the one that is being built, or takes it away. */
static void add_sum(checker *in, truths *all, const bt_mark *mark, int sign) {
    int size = in->puzzle->size;
    all->has_sum = true;
    if (is_house(mark) || is_cage(mark)) {
        all->sum +=
            sign * (is_cage(mark) ? in->puzzle->cage_sums[mark->house] : size * (size + 1) / 2);
        for (int cell = 0; cell < in->cell_count; cell++)
            all->weights[cell] += sign * in_house(in, mark, cell);
        return;
    }
    const bt_primitives *rules = rules_in_use();
    for (const bt_primitive *sum = rules->list; sum < rules->list + rules->count; sum++) {
        if (!is_of_rule(sum, mark) || sum->kind != BT_SUM || sum->length != mark->cell_count ||
            count_listed(mark, sum->cells, sum->length) != sum->length)
            continue;
        all->sum += sign * sum->total;
        for (int i = 0; i < sum->length; i++)
            all->weights[sum->cells[i]] += sign * sum->coefficients[i];
        return;
    }
    fault(in, "rule %d has no sum on the marked cells", mark->rule);
}

/* A base stands for the parts of its rule that lie in its cells, but for filled ones. A statement
 * stands for those that touch it or, from outside the rule, for all. */
static void add_rule(const checker *in, truths *all, const bt_mark *mark) {
    const bt_primitives *rules = rules_in_use();
    bool is_outside = true;
    for (const bt_primitive *part = rules->list; part < rules->list + rules->count; part++)
        is_outside &= !is_of_rule(part, mark) || !count_listed(mark, part->cells, part->length);
    for (const bt_primitive *part = rules->list; part < rules->list + rules->count; part++) {
        bool is_meant =
            is_of_rule(part, mark) && (is_outside || count_listed(mark, part->cells, part->length));
        for (int i = 0; i < part->length && is_meant && mark->role == BT_ROLE_BASE; i++)
            is_meant = lists(mark, part->cells[i]) ||
                       __builtin_popcount(in->position->at[part->cells[i]]) == 1;
        if (!is_meant)
            continue;
        assert_true(all->rule_count < MAX_TRUTHS);
        all->rules[all->rule_count++] = part;
        for (int i = 0; i < part->length; i++)
            all->is_filled[part->cells[i]] = true;
    }
}

static void fill_sum(const checker *in, truths *all) {
    for (int cell = 0; cell < in->cell_count; cell++)
        all->is_filled[cell] |= all->weights[cell] != 0;
}

void add_base(checker *in, truths *all, const bt_mark *mark) {
    if (is_cage(mark)) {
        add_sum(in, all, mark, 1);
        fill_sum(in, all);
        return;
    }
    if (!is_house(mark)) {
        add_rule(in, all, mark);
        return;
    }
    for (uint32_t values = mark->values; values; values &= values - 1) {
        candidate_set *places = add_choice(all);
        for (int cell = 0; cell < in->cell_count; cell++)
            places->at[cell] = in_house(in, mark, cell) ? values & -values : 0;
    }
}

void add_cells(checker *in, truths *all, const bt_mark *mark, const candidate_set *left) {
    for (int i = 0; i < mark->cell_count; i++) {
        all->is_filled[mark->cells[i]] = true;
        if (mark->values && left->at[mark->cells[i]] & ~mark->values)
            fault(in, "cell %d has values that its mark lacks", mark->cells[i]);
    }
}

static void check_places(checker *in, const bt_mark *base, const candidate_set *left) {
    for (int cell = 0; cell < in->cell_count && is_house(base); cell++)
        if (left->at[cell] & base->values && in_house(in, base, cell) && !lists(base, cell))
            fault(in, "a base leaves out its place in cell %d", cell);
}

/* Whether every house and cage has each value in none or two of the cells of a pattern. */
static bool is_balanced(const checker *in, const candidate_set *pattern) {
    const char *kinds[] = {"row", "column", in->puzzle->has_regions ? "region" : "box", "diagonal",
                           "cage"};
    for (size_t kind = 0; kind < LENGTH(kinds); kind++) {
        int count = kind < 3 ? in->puzzle->size : kind == 3 ? 2 : in->puzzle->cage_count;
        for (int index = 0; index < count; index++) {
            uint32_t once = 0, twice = 0, thrice = 0;
            for (int cell = 0; cell < in->cell_count; cell++) {
                if (!pattern->at[cell] || !house_holds(in->puzzle, kinds[kind], index, cell))
                    continue;
                thrice |= twice & pattern->at[cell];
                twice |= once & pattern->at[cell];
                once |= pattern->at[cell];
            }
            if (thrice || once != twice)
                return false;
        }
    }
    return true;
}

/* Without its fins the pattern has two values in each cell, and is balanced. Every cell could then
 * take its other value, so in a puzzle with one solution some fin is true. */
static void add_guardians(checker *in, truths *all, const bt_view *view, const bt_mark *pattern) {
    candidate_set *fins = add_choice(all), deadly = {0};
    for (const bt_mark *mark = view->marks; mark < view->marks + view->mark_count; mark++)
        for (int i = 0; i < mark->cell_count && mark->role == BT_ROLE_FIN; i++)
            fins->at[mark->cells[i]] |= mark->values;
    for (int i = 0; i < pattern->cell_count; i++) {
        int cell = pattern->cells[i];
        all->is_filled[cell] |= pattern->values != 0; /* A grave would give the whole grid away. */
        deadly.at[cell] = (in->position->at[cell] & ~fins->at[cell]) | pattern->values;
        if (in->puzzle->cells[cell] || __builtin_popcount(deadly.at[cell]) != 2 ||
            (in->puzzle->has_candidates && deadly.at[cell] & ~in->puzzle->candidates[cell]))
            fault(in, "cell %d cannot swap its value", cell);
    }
    if (!is_balanced(in, &deadly) || (!pattern->values && in->puzzle->cage_count))
        fault(in, "the pattern is not deadly");
}

/* Whole houses less the sums that cover them must leave just the cells of the set. */
static void check_leftovers(checker *in, const truths *all, const bt_mark *set) {
    for (int cell = 0; cell < in->cell_count; cell++)
        if (lists(set, cell) != (all->weights[cell] != 0))
            fault(in, "the sums do not leave the set, at cell %d", cell);
}

void add_pattern(checker *in, truths *all, const bt_view *view, const candidate_set *left,
                 bool is_chain) {
    const bt_mark *leftovers = NULL;
    for (const bt_mark *mark = view->marks; mark < view->marks + view->mark_count; mark++) {
        bool is_cells = mark->role == BT_ROLE_PIVOT ||
                        (!is_chain && (mark->role == BT_ROLE_PATTERN || mark->role == BT_ROLE_SET));
        bool is_term = !mark->values && (mark->role == BT_ROLE_COVER ||
                                         (mark->role == BT_ROLE_BASE && is_house(mark)));
        if (mark->role == BT_ROLE_PATTERN && in->assumes_unique) {
            add_guardians(in, all, view, mark);
        } else if (is_cells) {
            add_cells(in, all, mark, left);
            leftovers = mark->values ? leftovers : mark;
        } else if (is_term) {
            add_sum(in, all, mark, mark->role == BT_ROLE_BASE ? 1 : -1);
        } else if (mark->role == BT_ROLE_BASE) {
            check_places(in, mark, left);
            add_base(in, all, mark);
        }
    }
    if (leftovers)
        check_leftovers(in, all, leftovers);
    fill_sum(in, all);
}

bool truths_prove(const checker *in, const truths *all, const candidate_set *left,
                  const bt_mark *statement) {
    candidate_set rest = *left;
    if (statement->role == BT_ROLE_ON) {
        for (int i = 0; i < statement->cell_count; i++)
            rest.at[statement->cells[i]] &= ~statement->values;
        return !can_hold(in->puzzle, all, &rest);
    }
    for (int i = 0; i < statement->cell_count; i++) {
        int cell = statement->cells[i];
        for (uint32_t values = statement->values & left->at[cell]; values; values &= values - 1) {
            rest = *left;
            remove_rivals(in->puzzle, cell, values & -values, &rest);
            if (can_hold(in->puzzle, all, &rest))
                return false;
        }
    }
    return true;
}
