/* Rules that a setter writes out as a table. */
#include <stdlib.h>

#include "core/bits.h"
#include "sudoku/rules/lowering.h"

static void lower_pairs(bt_lowering *lowering) {
    const bt_rule_list *allowed = &lowering->rule->lists[0];
    uint32_t *partners = bt_lowering_zeros(lowering, 2 * (size_t)lowering->size * sizeof *partners);
    for (int i = 0; partners && i < allowed->count; i += 2) {
        int first = allowed->numbers[i] - 1, second = allowed->numbers[i + 1] - 1;
        partners[first] |= bit(second);
        partners[lowering->size + second] |= bit(first);
    }
    for (int i = 1; i < lowering->length; i++)
        bt_lower_table(lowering, lowering->cells[i - 1], lowering->cells[i], partners);
}

static const char *check_pairs(const bt_rule *rule, const bt_sudoku *puzzle) {
    const bt_rule_list *allowed = &rule->lists[0];
    for (int i = 0; i < allowed->count; i++)
        if (allowed->numbers[i] < 1 || allowed->numbers[i] > puzzle->size)
            return "needs allowed values from 1 to the size of the grid";
    return NULL;
}

/* ---- Automata ---- */

typedef struct transition {
    int state, value, next;
} transition;

/* Both lists, sorted. */
typedef struct diagram {
    transition *transitions;
    int *accepting;
    size_t transition_count, accepting_count;
} diagram;

static int compare_states(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static int compare_sources(const void *one, const void *other) {
    const transition *first = one, *second = other;
    return first->state != second->state ? first->state - second->state
                                         : first->value - second->value;
}

static int compare_transitions(const void *one, const void *other) {
    int order = compare_sources(one, other);
    return order ? order : ((const transition *)one)->next - ((const transition *)other)->next;
}

/* The index of the first transition that is not before those from a state on a value. */
static size_t find_source(const diagram *graph, const transition *source) {
    size_t low = 0, high = graph->transition_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_sources(&graph->transitions[middle], source) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bt_memo follow(const bt_machine *machine, bt_memo state, int position, int value) {
    const diagram *graph = machine->context;
    transition source = {(int)state, (value - 1) % machine->size + 1, 0};
    size_t index = find_source(graph, &source) + (size_t)((value - 1) / machine->size);
    if (index >= graph->transition_count || compare_sources(&graph->transitions[index], &source))
        return BT_REJECT;
    int next = graph->transitions[index].next;
    return bt_only_if(
        !bt_is_last(machine, position) ||
            bsearch(&next, graph->accepting, graph->accepting_count, sizeof next, compare_states),
        next);
}

static void lower_automaton(bt_lowering *lowering) {
    const bt_rule_list *lists = lowering->rule->lists;
    bt_arena *arena = &lowering->out->arena;
    diagram graph = {.transition_count = (size_t)lists[0].count / 3,
                     .accepting_count = (size_t)lists[1].count};
    graph.transitions = bt_arena_copy(
        arena, lists[0].numbers, graph.transition_count * sizeof(transition), &lowering->status);
    graph.accepting = bt_arena_copy(arena, lists[1].numbers, graph.accepting_count * sizeof(int),
                                    &lowering->status);
    if (lowering->status != BT_OK)
        return;
    qsort(graph.transitions, graph.transition_count, sizeof(transition), compare_transitions);
    qsort(graph.accepting, graph.accepting_count, sizeof(int), compare_states);
    bt_machine machine = {follow, .context = &graph, .choices = 1};
    for (size_t i = 1; i < graph.transition_count; i++)
        if (!compare_sources(&graph.transitions[i],
                             &graph.transitions[i - (size_t)machine.choices]))
            machine.choices++;
    bt_lower_automaton(lowering, lowering->cells, lowering->length, machine);
}

static const char *check_automaton(const bt_rule *rule, const bt_sudoku *puzzle) {
    for (int list = 0; list < 2; list++)
        for (int i = 0; i < rule->lists[list].count; i++) {
            int number = rule->lists[list].numbers[i];
            if (list == 0 && i % 3 == 1 && (number < 1 || number > puzzle->size))
                return "needs transitions on values from 1 to the size of the grid";
            if (number < 0)
                return "needs states that are numbered from 0";
        }
    return NULL;
}

const bt_rule_row bt_custom_rules[] = {
    {{"pairs", "line of listed pairs",
      "Each two successive values on a pairs line are a pair that the setter allows.",
      .shape = BT_SHAPE_LOOP, .lists = {{"allowed", 2, true}}},
     .lower = lower_pairs,
     .fewest_cells = 2,
     .check = check_pairs},
    {{"automaton", "pattern line", "The values on a pattern line follow the setter's own pattern.",
      .shape = BT_SHAPE_LINE, .lists = {{"transitions", 3, true}, {"accept", 1, true}}},
     .lower = lower_automaton,
     .check = check_automaton},
    {.lower = NULL},
};
