#include "support/rule_definitions.h"

#include <stdlib.h>
#include <string.h>

/* One rule on one full grid. */
typedef struct {
    const bt_sudoku *puzzle;
    const bt_rule *rule;
    const uint8_t *grid;
    int n, count;
    int values[BT_MAX_RULE_CELLS]; /* Those in the rule's cells. */
} scene;

static int value_or(const scene *s, int fallback) {
    return s->rule->has_value ? s->rule->value : fallback;
}

static int total(const int *values, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += values[i];
    return sum;
}

static int occurrences(const int *values, int count, int value) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += values[i] == value;
    return found;
}

static int kinds(const int *values, int count) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += !occurrences(values, i, values[i]);
    return found;
}

static int third(const scene *s, int value) {
    return (value - 1) / (s->n / 3);
}

static int rows_apart(const scene *s, int a, int b) {
    return abs(a / s->n - b / s->n);
}

static int columns_apart(const scene *s, int a, int b) {
    return abs(a % s->n - b % s->n);
}

static int steps_apart(const scene *s, int a, int b) {
    return rows_apart(s, a, b) + columns_apart(s, a, b);
}

/* Whether one rule of this type has both cells. */
static bool marked(const scene *s, const char *type, int a, int b) {
    for (int index = 0; index < s->puzzle->rule_count; index++) {
        const bt_rule *rule = &s->puzzle->rules[index];
        bool has_a = false, has_b = false;
        for (int i = 0; i < rule->cell_count; i++) {
            has_a |= rule->cells[i] == a;
            has_b |= rule->cells[i] == b;
        }
        if (has_a && has_b && !strcmp(rule->type->name, type))
            return true;
    }
    return false;
}

/* Each of these loops is the head of a statement. */
// NOLINTBEGIN(bugprone-macro-parentheses): they declare their arguments.
#define EACH_CELL(i) for (int i = 0; (i) < s->count; (i)++)
#define EACH_STEP(i) for (int i = 1; (i) < s->count; (i)++)
#define EACH_INNER(i) for (int i = 1; (i) < s->count - 1; (i)++)
#define EACH_TWO(a, b, count)                                                                      \
    for (int a = 0; (a) < (count); (a)++)                                                          \
        for (int b = 0; (b) < (a); (b)++)
// NOLINTEND(bugprone-macro-parentheses)

/* Defines a type that holds unless `broken` is true somewhere in `loop`. */
#define NEVER(name, loop, broken)                                                                  \
    static bool name(const scene *s) {                                                             \
        loop if (broken) return false;                                                             \
        return true;                                                                               \
    }

/* ---- The whole grid ---- */

#define ANY_TWO_CELLS EACH_TWO(a, b, s->n * s->n)

static bool twins(const scene *s, int a, int b) {
    return s->grid[a] == s->grid[b];
}

static bool bare_neighbours(const scene *s, int a, int b) {
    return steps_apart(s, a, b) == 1 && !marked(s, "difference", a, b) && !marked(s, "ratio", a, b);
}

static int place_in_box(const scene *s, int cell) {
    int height = s->puzzle->box_height, width = s->puzzle->box_width;
    return cell / s->n % height * width + cell % s->n % width;
}

/* Which window a row or a column passes through, or -1. */
static int window_along(int line, int extent, int n) {
    for (int start = 1; start + extent < n; start += extent + 1)
        if (line >= start && line < start + extent)
            return start;
    return -1;
}

static int window_of(const scene *s, int cell) {
    int top = window_along(cell / s->n, s->puzzle->box_height, s->n);
    int left = window_along(cell % s->n, s->puzzle->box_width, s->n);
    return top < 0 || left < 0 ? -1 : top * s->n + left;
}

NEVER(anti_knight, ANY_TWO_CELLS,
      twins(s, a, b) && rows_apart(s, a, b) * columns_apart(s, a, b) == 2)
NEVER(anti_king, ANY_TWO_CELLS,
      twins(s, a, b) && rows_apart(s, a, b) <= 1 && columns_apart(s, a, b) <= 1)
NEVER(anti_taxicab, ANY_TWO_CELLS, twins(s, a, b) && steps_apart(s, a, b) == s->grid[a])
NEVER(non_consecutive, ANY_TWO_CELLS, abs(s->grid[a] - s->grid[b]) == 1 && bare_neighbours(s, a, b))
NEVER(non_ratio, ANY_TWO_CELLS,
      (s->grid[a] == 2 * s->grid[b] || s->grid[b] == 2 * s->grid[a]) && bare_neighbours(s, a, b))
NEVER(non_xv, ANY_TWO_CELLS,
      (s->grid[a] + s->grid[b] == 5 || s->grid[a] + s->grid[b] == 10) &&
          steps_apart(s, a, b) == 1 && !marked(s, "xv", a, b))
NEVER(disjoint_groups, ANY_TWO_CELLS, twins(s, a, b) && place_in_box(s, a) == place_in_box(s, b))
NEVER(windoku, ANY_TWO_CELLS,
      twins(s, a, b) && window_of(s, a) >= 0 && window_of(s, a) == window_of(s, b))

static bool squares_have_three_kinds(const scene *s, bool by_thirds) {
    for (int row = 0; row + 1 < s->n; row++)
        for (int column = 0; column + 1 < s->n; column++) {
            int classes[4];
            for (int i = 0; i < 4; i++) {
                int value = s->grid[(row + i / 2) * s->n + column + i % 2];
                classes[i] = by_thirds ? third(s, value) : value % 3;
            }
            if (kinds(classes, 4) < 3)
                return false;
        }
    return true;
}

static bool global_entropy(const scene *s) {
    return squares_have_three_kinds(s, true);
}

static bool global_modular(const scene *s) {
    return squares_have_three_kinds(s, false);
}

/* ---- Lines ---- */

static int low_end(const scene *s) {
    return s->values[0] < s->values[s->count - 1] ? s->values[0] : s->values[s->count - 1];
}

static int high_end(const scene *s) {
    return s->values[0] + s->values[s->count - 1] - low_end(s);
}

NEVER(thermo, EACH_STEP(i), s->values[i] <= s->values[i - 1])
NEVER(slow_thermo, EACH_STEP(i), s->values[i] < s->values[i - 1])
NEVER(whisper, EACH_STEP(i), abs(s->values[i] - s->values[i - 1]) < value_or(s, (s->n + 1) / 2))
NEVER(renban, EACH_TWO(i, j, s->count),
      s->values[i] == s->values[j] || abs(s->values[i] - s->values[j]) >= s->count)
NEVER(nabner, EACH_TWO(i, j, s->count), abs(s->values[i] - s->values[j]) <= 1)
NEVER(palindrome, EACH_CELL(i), s->values[i] != s->values[s->count - 1 - i])
NEVER(between, EACH_INNER(i), s->values[i] <= low_end(s) || s->values[i] >= high_end(s))
NEVER(locked_out, EACH_INNER(i), s->values[i] >= low_end(s) && s->values[i] <= high_end(s))
NEVER(entropic, EACH_TWO(i, j, s->count),
      i - j < 3 && third(s, s->values[i]) == third(s, s->values[j]))
NEVER(modular, EACH_TWO(i, j, s->count),
      i - j < value_or(s, 3) && (s->values[i] - s->values[j]) % value_or(s, 3) == 0)

static bool lockout(const scene *s) {
    return high_end(s) - low_end(s) >= value_or(s, 4) && locked_out(s);
}

static bool zipper(const scene *s) {
    int sum = s->count % 2 ? s->values[s->count / 2] : s->values[0] + s->values[s->count - 1];
    for (int i = 0; i < s->count / 2; i++)
        if (s->values[i] + s->values[s->count - 1 - i] != sum)
            return false;
    return true;
}

static int region_at(const scene *s, int index) {
    int cell = s->rule->cells[index];
    if (s->puzzle->has_regions)
        return s->puzzle->regions[cell];
    return cell / s->n / s->puzzle->box_height * s->n + cell % s->n / s->puzzle->box_width;
}

static bool region_sum(const scene *s) {
    int sums[BT_MAX_RULE_CELLS], stretches = 0;
    EACH_CELL(i) {
        if (!i || region_at(s, i) != region_at(s, i - 1))
            sums[stretches++] = 0;
        sums[stretches - 1] += s->values[i];
    }
    return kinds(sums, stretches) == 1;
}

static bool sum_line(const scene *s) {
    int open = 0;
    EACH_CELL(i) {
        open += s->values[i];
        if (open == value_or(s, 10))
            open = 0;
    }
    return open == 0;
}

static bool arrow(const scene *s) {
    int bulb = value_or(s, 1);
    int64_t number = 0;
    for (int i = 0; i < bulb; i++)
        number = 10 * number + s->values[i];
    return number == total(s->values + bulb, s->count - bulb);
}

static bool double_arrow(const scene *s) {
    return s->values[0] + s->values[s->count - 1] == total(s->values + 1, s->count - 2);
}

/* ---- Marks ---- */

static bool difference(const scene *s) {
    return high_end(s) - low_end(s) == value_or(s, 1);
}

static bool ratio(const scene *s) {
    return high_end(s) == low_end(s) * value_or(s, 2);
}

static bool adds_up(const scene *s) {
    return total(s->values, s->count) == s->rule->value;
}

static bool greater(const scene *s) {
    return s->values[0] > s->values[1];
}

static bool quadruple(const scene *s) {
    bt_rule_list wanted = s->rule->lists[0];
    for (int value = 1; value <= s->n; value++)
        if (occurrences(s->values, 4, value) < occurrences(wanted.numbers, wanted.count, value))
            return false;
    return true;
}

/* `sign` is 1 for cells that must be above their neighbours, and -1 for below. */
static bool stands_out(const scene *s, int sign) {
    EACH_CELL(i) {
        for (int other = 0; other < s->n * s->n; other++)
            if (steps_apart(s, s->rule->cells[i], other) == 1 &&
                sign * (s->values[i] - s->grid[other]) <= 0 &&
                !marked(s, s->rule->type->name, other, other))
                return false;
    }
    return true;
}

static bool minimum(const scene *s) {
    return stands_out(s, -1);
}

static bool maximum(const scene *s) {
    return stands_out(s, 1);
}

static int row_at(const scene *s, int index) {
    return s->rule->cells[index] / s->n;
}

static int column_at(const scene *s, int index) {
    return s->rule->cells[index] % s->n;
}

NEVER(odd, EACH_CELL(i), s->values[i] % 2 == 0)
NEVER(even, EACH_CELL(i), s->values[i] % 2 == 1)
NEVER(column_index, EACH_CELL(i),
      s->grid[row_at(s, i) * s->n + s->values[i] - 1] != column_at(s, i) + 1)
NEVER(row_index, EACH_CELL(i),
      s->grid[(s->values[i] - 1) * s->n + column_at(s, i)] != row_at(s, i) + 1)
NEVER(counting_circles, EACH_CELL(i),
      occurrences(s->values, s->count, s->values[i]) != s->values[i])

/* ---- Areas ---- */

static bool distinct(const scene *s) {
    return kinds(s->values, s->count) == s->count;
}

static bool cage(const scene *s) {
    return distinct(s) && (!s->rule->has_value || adds_up(s));
}

static bool weighted_sum(const scene *s) {
    bt_rule_list weights = s->rule->lists[0];
    int64_t sum = 0;
    EACH_CELL(i) {
        sum += (int64_t)s->values[i] * (weights.count ? weights.numbers[i] : 1);
    }
    return sum == s->rule->value;
}

static bool count_distinct(const scene *s) {
    return s->values[0] == kinds(s->values + 1, s->count - 1);
}

typedef bool likeness(const int *a, int a_count, const int *b, int b_count);

static bool groups_are_alike(const scene *s, likeness *alike) {
    const int *lengths = s->rule->group_lengths.numbers;
    for (int group = 1; group < s->rule->group_lengths.count; group++)
        if (!alike(s->values, lengths[0], s->values + total(lengths, group), lengths[group]))
            return false;
    return true;
}

static bool alike_in_order(const int *a, int a_count, const int *b, int b_count) {
    return a_count == b_count && !memcmp(a, b, (size_t)a_count * sizeof *a);
}

static bool alike_in_any_order(const int *a, int a_count, const int *b, int b_count) {
    for (int value = 1; value <= BT_SUDOKU_MAX_SIZE; value++)
        if (occurrences(a, a_count, value) != occurrences(b, b_count, value))
            return false;
    return true;
}

static bool alike_in_sum(const int *a, int a_count, const int *b, int b_count) {
    return total(a, a_count) == total(b, b_count);
}

static bool clones(const scene *s) {
    return groups_are_alike(s, alike_in_order);
}

static bool same_values(const scene *s) {
    return groups_are_alike(s, alike_in_any_order);
}

static bool equal_sum(const scene *s) {
    return groups_are_alike(s, alike_in_sum);
}

/* ---- Outside clues ---- */

static bool sandwich(const scene *s) {
    int crusts = 0, filling = 0;
    EACH_CELL(i) {
        if (s->values[i] == 1 || s->values[i] == s->n)
            crusts++;
        else if (crusts == 1)
            filling += s->values[i];
    }
    return filling == s->rule->value;
}

static bool x_sum(const scene *s) {
    return total(s->values, s->values[0]) == s->rule->value;
}

static bool is_seen(const scene *s, int index) {
    for (int before = 0; before < index; before++)
        if (s->values[before] >= s->values[index])
            return false;
    return true;
}

static bool skyscraper(const scene *s) {
    int seen = 0;
    EACH_CELL(i) {
        seen += is_seen(s, i);
    }
    return seen == s->rule->value;
}

static bool hidden_skyscraper(const scene *s) {
    EACH_CELL(i) {
        if (!is_seen(s, i))
            return s->values[i] == s->rule->value;
    }
    return false;
}

static bool numbered_room(const scene *s) {
    return s->values[s->values[0] - 1] == s->rule->value;
}

/* ---- A setter's own ---- */

static bool is_allowed(const scene *s, int first, int second) {
    bt_rule_list allowed = s->rule->lists[0];
    for (int at = 0; at < allowed.count; at += 2)
        if (allowed.numbers[at] == first && allowed.numbers[at + 1] == second)
            return true;
    return false;
}

NEVER(pairs, EACH_STEP(i), !is_allowed(s, s->values[i - 1], s->values[i]))

static bool accepts_rest(const scene *s, int state, int index) {
    bt_rule_list moves = s->rule->lists[0], accept = s->rule->lists[1];
    if (index == s->count)
        return occurrences(accept.numbers, accept.count, state);
    for (int at = 0; at < moves.count; at += 3)
        if (moves.numbers[at] == state && moves.numbers[at + 1] == s->values[index] &&
            accepts_rest(s, moves.numbers[at + 2], index + 1))
            return true;
    return false;
}

static bool automaton(const scene *s) {
    return accepts_rest(s, 0, 0);
}

typedef bool definition(const scene *s);

#define NAMED(name)                                                                                \
    { #name, name }

static const struct {
    const char *name;
    definition *holds;
} definitions[] = {
    NAMED(anti_knight),
    NAMED(anti_king),
    NAMED(anti_taxicab),
    NAMED(non_consecutive),
    NAMED(non_ratio),
    NAMED(non_xv),
    NAMED(disjoint_groups),
    NAMED(windoku),
    NAMED(global_entropy),
    NAMED(global_modular),
    NAMED(thermo),
    NAMED(slow_thermo),
    NAMED(whisper),
    NAMED(renban),
    NAMED(nabner),
    NAMED(palindrome),
    NAMED(between),
    NAMED(lockout),
    NAMED(zipper),
    NAMED(region_sum),
    NAMED(entropic),
    NAMED(modular),
    NAMED(sum_line),
    NAMED(arrow),
    NAMED(double_arrow),
    NAMED(difference),
    NAMED(ratio),
    {"xv", adds_up},
    NAMED(greater),
    NAMED(quadruple),
    NAMED(odd),
    NAMED(even),
    NAMED(minimum),
    NAMED(maximum),
    NAMED(column_index),
    NAMED(row_index),
    NAMED(counting_circles),
    NAMED(cage),
    NAMED(distinct),
    {"diagonal", distinct},
    {"sum", weighted_sum},
    NAMED(count_distinct),
    {"clone", clones},
    NAMED(same_values),
    NAMED(equal_sum),
    {"little_killer", adds_up},
    NAMED(sandwich),
    NAMED(x_sum),
    NAMED(skyscraper),
    NAMED(hidden_skyscraper),
    NAMED(numbered_room),
    NAMED(pairs),
    NAMED(automaton),
};

static definition *definition_of(const bt_rule_type *type) {
    for (size_t index = 0; index < sizeof definitions / sizeof *definitions; index++)
        if (definitions[index].name[0] == type->name[0] &&
            !strcmp(definitions[index].name, type->name))
            return definitions[index].holds;
    return NULL;
}

bool oracle_defines(const bt_rule_type *type) {
    return definition_of(type);
}

bool oracle_rule_holds(const bt_sudoku *puzzle, const bt_rule *rule, const uint8_t *grid) {
    definition *holds = definition_of(rule->type);
    if (!holds)
        abort();
    scene s; /* Too large to clear for each of millions of calls. */
    s.puzzle = puzzle, s.rule = rule, s.grid = grid;
    s.n = puzzle->size, s.count = rule->cell_count;
    for (int i = 0; i < s.count; i++)
        s.values[i] = grid[rule->cells[i]];
    return holds(&s);
}
