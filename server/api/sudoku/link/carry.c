/* Which rules a link can carry, and what stands in for those that have no key of their own. */
#include "api/sudoku/link/fpuzzles.h"
#include "api/sudoku/rule_list.h"

typedef struct {
    const bt_sudoku *puzzle;
    api_rule_list *rules;
    bool refused;
} carrier;

static bt_rule retyped(const bt_rule *rule, const char *type) {
    return (bt_rule){bt_rule_type_named(type), .cells = rule->cells, .cell_count = rule->cell_count,
                     .has_value = rule->has_value, .value = rule->value};
}

static bool add_if_it_fits(const carrier *carry, bt_rule rule) {
    char reason[BT_MAX_RULE_TEXT];
    bool fits = bt_rule_fits(&rule, carry->puzzle, reason);
    if (fits)
        api_rule_list_add(carry->rules, &rule);
    return fits;
}

static void add_windows(const carrier *carry) {
    int size = carry->puzzle->size;
    int height = carry->puzzle->box_height, width = carry->puzzle->box_width;
    uint16_t cells[BT_SUDOKU_MAX_SIZE];
    bt_rule window = {bt_rule_type_named("distinct"), .cells = cells, .cell_count = size};
    for (int top = 1; top + height < size; top += height + 1)
        for (int left = 1; left + width < size; left += width + 1) {
            for (int index = 0; index < size; index++)
                cells[index] = (uint16_t)((top + index / width) * size + left + index % width);
            api_rule_list_add(carry->rules, &window);
        }
}

static void add_clones(const carrier *carry, const bt_rule *rule) {
    int length = rule->group_lengths.numbers[0];
    bt_rule two = *rule;
    two.cell_count = 2 * length;
    two.group_lengths.count = 2;
    for (int group = 1; group < rule->group_lengths.count; group++, two.cells += length)
        api_rule_list_add(carry->rules, &two);
}

static bool see_each_other(const bt_sudoku *puzzle, const bt_rule *rule) {
    int size = puzzle->size;
    for (int index = 0; index < rule->cell_count; index++)
        for (int before = 0; before < index; before++) {
            int cell = rule->cells[index], other = rule->cells[before];
            if (cell / size != other / size && cell % size != other % size &&
                bt_sudoku_region_of(puzzle, cell) != bt_sudoku_region_of(puzzle, other))
                return false;
        }
    return true;
}

static bool add_sum(const carrier *carry, const bt_rule *rule) {
    for (int index = 0; index < rule->lists[0].count; index++)
        if (rule->lists[0].numbers[index] != 1)
            return false;
    return (see_each_other(carry->puzzle, rule) && add_if_it_fits(carry, retyped(rule, "cage"))) ||
           add_if_it_fits(carry, retyped(rule, "little_killer"));
}

/* Players read a bulb from left to right or downward. */
static bool has_readable_bulb(const bt_rule *rule, int size) {
    for (int index = 1; index < bt_rule_value(rule, size); index++)
        if (rule->cells[index] <= rule->cells[index - 1] ||
            !link_cells_touch(rule->cells[index], rule->cells[index - 1], size))
            return false;
    return true;
}

/* Why a rule that has a key cannot use it, or NULL. */
static const char *limit_of_key(const bt_rule *rule, const bt_sudoku *puzzle) {
    int size = puzzle->size;
    if (link_is_type(rule, "modular") && bt_rule_value(rule, size) != 3)
        return "a link's modular lines have the value 3";
    if (link_is_type(rule, "lockout") && bt_rule_value(rule, size) != link_lockout_gap(size))
        return "a link's lockout lines have half the size, rounded down, as their value";
    if (link_is_type(rule, "arrow") && !has_readable_bulb(rule, size))
        return "a link's bulb is cells that touch, in reading order";
    if (link_is_type(rule, "non_ratio") && link_odd_ratio(puzzle) >= 0)
        return "in a link it would also forbid the other ratios that the puzzle's dots have";
    return NULL;
}

/* Adds the rule or its stand-ins, or returns why not. */
static const char *add_rule(const carrier *carry, const bt_rule *rule) {
    const char *limit = limit_of_key(rule, carry->puzzle);
    if (limit)
        return limit;
    if (link_is_type(rule, "windoku")) {
        add_windows(carry);
    } else if (link_is_type(rule, "clone")) {
        add_clones(carry, rule);
    } else if (link_is_type(rule, "greater")) {
        const uint16_t rising[] = {rule->cells[1], rule->cells[0]};
        add_if_it_fits(carry, retyped(&(bt_rule){.cells = rising, .cell_count = 2}, "thermo"));
    } else if (link_is_type(rule, "distinct") && rule->cell_count < carry->puzzle->size) {
        add_if_it_fits(carry, retyped(rule, "cage"));
    } else if (link_is_type(rule, "sum")) {
        if (!add_sum(carry, rule))
            return "a link's sums are killer cages and little killers";
    } else if (link_is_type(rule, "diagonal") || link_key_for(rule->type)) {
        api_rule_list_add(carry->rules, rule);
    } else {
        return "links have no key for this type";
    }
    return NULL;
}

static void carry_rule(void *context, const bt_rule *rule, int index) {
    carrier *carry = context;
    const char *reason = carry->refused ? NULL : add_rule(carry, rule);
    if (!reason)
        return;
    api_problem *problem = &carry->rules->call->problem;
    api_fail(problem, API_BAD_PARAMETER, "rules", "A link cannot carry rules[%d] (%s): %s.", index,
             rule->type->name, reason);
    json_integer(&problem->members, "rule", index);
    carry->refused = true;
}

bool link_carry_rules(api_call *call, const bt_sudoku *puzzle, bt_sudoku *carried) {
    carrier carry = {puzzle, api_rule_list_open(call), false};
    if (!carry.rules)
        return false;
    bt_sudoku_each_rule(puzzle, carry_rule, &carry);
    if (carry.refused)
        return false;
    if (carry.rules->count > BT_MAX_RULES)
        return api_fail(&call->problem, API_BAD_PARAMETER, "rules",
                        "The link would have %d rules; a puzzle may have %d.", carry.rules->count,
                        BT_MAX_RULES);
    *carried = *puzzle;
    carried->diagonal = false;
    carried->cage_count = 0;
    return api_rule_list_attach(carry.rules, carried);
}
