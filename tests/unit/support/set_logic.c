#include "support/set_logic.h"

#include <string.h>

#include "sudoku/rules/narrow.h"
#include "support/testing.h"

static bt_primitives lowered;

void use_rules_of(const bt_sudoku *puzzle) {
    if (!puzzle->rule_count)
        return;
    assert_int_equal(bt_primitives_lower(&lowered, puzzle, &(bt_budget){0}), BT_OK);
    assert_int_equal(bt_primitives_index(&lowered), BT_OK);
}

const bt_primitives *rules_in_use(void) {
    return &lowered;
}

static int region_of(const bt_sudoku *puzzle, int cell) {
    int size = puzzle->size;
    if (puzzle->has_regions)
        return puzzle->regions[cell];
    return cell / size / puzzle->box_height * puzzle->box_height + cell % size / puzzle->box_width;
}

static bool is_on_diagonal(const bt_sudoku *puzzle, int index, int cell) {
    int row = cell / puzzle->size, column = cell % puzzle->size;
    return puzzle->diagonal && (index ? row + column == puzzle->size - 1 : row == column);
}

bool house_holds(const bt_sudoku *puzzle, const char *kind, int index, int cell) {
    if (!strcmp(kind, "row"))
        return cell / puzzle->size == index;
    if (!strcmp(kind, "column"))
        return cell % puzzle->size == index;
    if (!strcmp(kind, "diagonal"))
        return is_on_diagonal(puzzle, index, cell);
    if (!strcmp(kind, "cage"))
        return index < puzzle->cage_count && puzzle->cage_of[cell] == index;
    assert_string_equal(kind, puzzle->has_regions ? "region" : "box");
    return region_of(puzzle, cell) == index;
}

static bool sees(const bt_sudoku *puzzle, int a, int b) {
    int size = puzzle->size;
    return (puzzle->rule_count && bt_are_peers(&lowered, a, b)) || a / size == b / size ||
           a % size == b % size || region_of(puzzle, a) == region_of(puzzle, b) ||
           (is_on_diagonal(puzzle, 0, a) && is_on_diagonal(puzzle, 0, b)) ||
           (is_on_diagonal(puzzle, 1, a) && is_on_diagonal(puzzle, 1, b)) ||
           (puzzle->cage_count && puzzle->cage_of[a] >= 0 &&
            puzzle->cage_of[a] == puzzle->cage_of[b]);
}

void remove_rivals(const bt_sudoku *puzzle, int cell, uint32_t value, candidate_set *left) {
    for (int other = 0; other < puzzle->size * puzzle->size; other++)
        if (other != cell && left->at[other] & value && sees(puzzle, cell, other))
            left->at[other] &= ~value;
    left->at[cell] &= value;
    if (!puzzle->rule_count)
        return;
    for (uint32_t i = lowered.first_touching[cell]; i < lowered.first_touching[cell + 1]; i++) {
        const bt_primitive *pair = &lowered.list[lowered.touching[i]];
        int side = pair->cells[0] != cell;
        if (pair->kind == BT_PAIR)
            left->at[pair->cells[!side]] &=
                pair->partners[side * puzzle->size + __builtin_ctz(value)];
    }
}

typedef struct search {
    const bt_sudoku *puzzle;
    const truths *needs;
    int cell_count;
    bool is_placed[BT_SUDOKU_MAX_CELLS];
} search;

static bool can_reach_sum(const search *in, const candidate_set *left) {
    int least = 0, most = 0;
    for (int cell = 0; cell < in->cell_count; cell++) {
        int weight = in->needs->weights[cell];
        if (!weight || !left->at[cell])
            continue;
        int low = __builtin_ctz(left->at[cell]) + 1, high = 32 - __builtin_clz(left->at[cell]);
        least += weight * (weight > 0 ? low : high);
        most += weight * (weight > 0 ? high : low);
    }
    return least <= in->needs->sum && in->needs->sum <= most;
}

static bool can_obey(const search *in, const bt_primitive *rule, const candidate_set *left) {
    uint32_t values[BT_MAX_RULE_CELLS];
    for (int i = 0; i < rule->length; i++)
        if (!(values[i] = left->at[rule->cells[i]]))
            return false;
    return bt_narrow(rule, in->puzzle->size, values);
}

/* How many candidates could still meet a choice, or -1 if a placed one does. */
static int count_options(const search *in, const candidate_set *choice, const candidate_set *left) {
    int count = 0;
    for (int cell = 0; cell < in->cell_count; cell++) {
        uint32_t options = choice->at[cell] & left->at[cell];
        if (options && in->is_placed[cell])
            return -1;
        count += options ? __builtin_popcount(options) : 0;
    }
    return count;
}

static bool extend(search *in, const candidate_set *left);

static bool try_values(search *in, int cell, uint32_t values, const candidate_set *left) {
    bool holds = false;
    for (values &= left->at[cell]; values && !holds; values &= values - 1) {
        candidate_set rest;
        memcpy(rest.at, left->at, (size_t)in->cell_count * sizeof *rest.at);
        remove_rivals(in->puzzle, cell, values & -values, &rest);
        in->is_placed[cell] = true;
        holds = extend(in, &rest);
        in->is_placed[cell] = false;
    }
    return holds;
}

/* Meets the truth with the fewest options first. */
static bool extend(search *in, const candidate_set *left) {
    const truths *needs = in->needs;
    if (needs->has_sum && !can_reach_sum(in, left))
        return false;
    for (int i = 0; i < needs->rule_count; i++)
        if (!can_obey(in, needs->rules[i], left))
            return false;
    int fewest = BT_SUDOKU_MAX_CELLS * BT_SUDOKU_MAX_SIZE + 1, best_cell = -1;
    for (int cell = 0; cell < in->cell_count; cell++) {
        if (needs->is_filled[cell] && !in->is_placed[cell] &&
            __builtin_popcount(left->at[cell]) < fewest) {
            fewest = __builtin_popcount(left->at[cell]);
            best_cell = cell;
        }
    }
    const candidate_set *best = NULL;
    for (int i = 0; i < needs->choice_count; i++) {
        int count = count_options(in, needs->choices[i], left);
        if (count >= 0 && count < fewest) {
            fewest = count;
            best = needs->choices[i];
        }
    }
    if (!best)
        return best_cell < 0 || try_values(in, best_cell, ~0U, left);
    for (int cell = 0; cell < in->cell_count; cell++)
        if (try_values(in, cell, best->at[cell], left))
            return true;
    return false;
}

bool can_hold(const bt_sudoku *puzzle, const truths *needs, const candidate_set *left) {
    return extend(&(search){puzzle, needs, puzzle->size * puzzle->size, {0}}, left);
}
