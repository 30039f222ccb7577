#include "support/random_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIES_PER_LENGTH = 40, TRIES = 600, MAX_LENGTH = 10 };

/* A rule that is being drawn. */
typedef struct {
    bt_rule *rule;
    struct oracle_rule_room *room;
    int n;
    bt_random *random;
} draft;

static int below(bt_random *random, int bound) {
    return (int)bt_random_below(random, (uint32_t)bound);
}

int oracle_rounds(int usual, int sanitized) {
#ifdef BT_SANITIZED
    usual = sanitized;
#endif
    (void)sanitized;
    const char *longer = getenv("LONGER");
    return usual * (longer ? (int)strtol(longer, NULL, 10) : 1);
}

int oracle_type_count(void) {
    int count = 0;
    while (bt_rule_type_at(count))
        count++;
    return count;
}

const bt_rule_type *oracle_random_type(bt_random *random) {
    return bt_rule_type_at(below(random, oracle_type_count()));
}

static bool add_cell(const draft *d, int row, int column) {
    if (row < 0 || row >= d->n || column < 0 || column >= d->n)
        return false;
    d->room->cells[d->rule->cell_count++] = (uint16_t)(row * d->n + column);
    return true;
}

/* Mostly a king's walk; one in four jumps anywhere. */
static void add_walk(const draft *d, int length, bool may_return) {
    int n = d->n, first = d->rule->cell_count, at = below(d->random, n * n);
    bool jumps = !below(d->random, 4);
    add_cell(d, at / n, at % n);
    for (int turn = 0; turn < 8 * length && d->rule->cell_count < first + length; turn++) {
        int row = jumps ? below(d->random, n) : at / n + below(d->random, 3) - 1;
        int column = jumps ? below(d->random, n) : at % n + below(d->random, 3) - 1;
        bool is_free = row * n + column != at;
        for (int i = first; i < d->rule->cell_count && !may_return; i++)
            is_free &= d->room->cells[i] != row * n + column;
        if (is_free && add_cell(d, row, column))
            at = row * n + column;
    }
}

/* From edge to edge, through a random cell. */
static void add_straight(const draft *d, int down, int right) {
    int row = below(d->random, d->n), column = below(d->random, d->n);
    for (; add_cell(d, row - down, column - right); d->rule->cell_count--)
        row -= down, column -= right;
    while (add_cell(d, row, column))
        row += down, column += right;
}

static void add_groups(const draft *d, int length) {
    int count = 2 + !below(d->random, 4);
    bool is_ragged = !below(d->random, 3);
    for (int group = 0; group < count; group++) {
        int before = d->rule->cell_count;
        add_walk(d, is_ragged ? 1 + below(d->random, length) : (length + 1) / 2, false);
        d->room->group_lengths[group] = d->rule->cell_count - before;
    }
    d->rule->group_lengths = (bt_rule_list){d->room->group_lengths, count};
}

static void draw_cells(const draft *d, int length) {
    int row = below(d->random, d->n - 1), column = below(d->random, d->n - 1);
    int sign = below(d->random, 2) ? 1 : -1, turned = below(d->random, 2);
    bt_rule_shape shape = d->rule->type->shape;
    switch (strcmp(d->rule->type->name, "diagonal") ? shape : BT_SHAPE_DIAGONAL) {
    case BT_SHAPE_GRID:
        break;
    case BT_SHAPE_CELLS:
    case BT_SHAPE_LINE:
    case BT_SHAPE_LOOP:
        add_walk(d, length, shape == BT_SHAPE_LOOP);
        break;
    case BT_SHAPE_NEIGHBOURS:
        row += below(d->random, 2), column += below(d->random, 2);
        add_cell(d, row, column);
        add_cell(d, row + sign * turned, column + sign * !turned);
        break;
    case BT_SHAPE_SQUARE:
        for (int corner = 0; corner < 4; corner++)
            add_cell(d, row + (corner / 2 ^ turned), column + corner % 2);
        break;
    case BT_SHAPE_GROUPS:
        add_groups(d, length);
        break;
    case BT_SHAPE_FULL_LINE:
        add_straight(d, sign * turned, sign * !turned);
        break;
    case BT_SHAPE_DIAGONAL:
        add_straight(d, sign, turned ? 1 : -1);
        break;
    }
}

static int draw_transitions(const draft *d, int *numbers) {
    enum { STATES = 3 };
    int count = 0;
    bool forks = !below(d->random, 4);
    for (int state = 0; state < STATES; state++)
        for (int value = 1; value <= d->n; value++)
            for (int ways = !!below(d->random, 5) + (forks && !below(d->random, 3)); ways; ways--) {
                numbers[count++] = 7 * state; /* States need not be numbered densely. */
                numbers[count++] = value;
                numbers[count++] = 7 * below(d->random, STATES);
            }
    return count;
}

/* Returns how many numbers it drew for the list with this name. */
static int draw_list(const draft *d, const char *name, int *numbers) {
    int count = 0;
    if (!strcmp(name, "values")) {
        for (int left = 1 + below(d->random, 4); left; left--)
            numbers[count++] = 1 + below(d->random, d->n);
    } else if (!strcmp(name, "coefficients")) {
        for (int left = below(d->random, 3) ? d->rule->cell_count : 0; left; left--)
            numbers[count++] = below(d->random, 8) - 3;
    } else if (!strcmp(name, "allowed")) {
        for (int pair = 0; pair < d->n * d->n; pair++)
            if (below(d->random, 3))
                numbers[count++] = 1 + pair / d->n, numbers[count++] = 1 + pair % d->n;
    } else if (!strcmp(name, "transitions")) {
        count = draw_transitions(d, numbers);
    } else if (!strcmp(name, "accept")) {
        for (int state = below(d->random, 3); state < 3; state += 1 + below(d->random, 3))
            numbers[count++] = 7 * state;
    } else {
        abort();
    }
    return count;
}

static bool suits(const bt_sudoku *puzzle, const bt_rule *rule, const uint8_t *solution) {
    char reason[BT_MAX_RULE_TEXT];
    return bt_rule_fits(rule, puzzle, reason) &&
           (!solution || oracle_rule_holds(puzzle, rule, solution));
}

/* Picks evenly among the values that suit, from all that a sum of the cells can be. */
static bool choose_value(const draft *d, const bt_sudoku *puzzle, const uint8_t *solution) {
    bt_rule *rule = d->rule;
    int highest = d->n * rule->cell_count + 2, chosen = 0, found = 0;
    rule->has_value = true;
    for (rule->value = rule->lists[0].count ? -highest : 0; rule->value <= highest; rule->value++)
        if (suits(puzzle, rule, solution) && !below(d->random, ++found))
            chosen = rule->value;
    rule->value = chosen;
    return found;
}

bool oracle_add_rule(bt_sudoku *puzzle, oracle_rules *store, const bt_rule_type *type,
                     const uint8_t *solution, bt_random *random) {
    if (puzzle->rule_count == ORACLE_MAX_RULES)
        return false;
    int index = puzzle->rule_count++, n = puzzle->size;
    puzzle->rules = store->rules;
    draft d = {&store->rules[index], &store->room[index], n, random};
    int longest = 2 + below(random, n < MAX_LENGTH ? n : MAX_LENGTH - 1);
    for (int attempt = 0; attempt < (type->shape == BT_SHAPE_GRID ? 1 : TRIES); attempt++) {
        *d.rule = (bt_rule){type, .cells = d.room->cells};
        int length = longest - attempt / TRIES_PER_LENGTH; /* Short ones hold more often. */
        draw_cells(&d, length > 0 ? length : 1 + below(random, 4));
        for (int list = 0; list < BT_MAX_RULE_LISTS && type->lists[list].name; list++)
            d.rule->lists[list] = (bt_rule_list){
                d.room->lists[list], draw_list(&d, type->lists[list].name, d.room->lists[list])};
        bool is_valued = type->needs_value || (type->value_name && below(random, 2));
        if (is_valued ? choose_value(&d, puzzle, solution) : suits(puzzle, d.rule, solution))
            return true;
    }
    puzzle->rule_count--;
    return false;
}

/* Hardly a grid obeys a rule for the whole grid by chance, so the library is asked for one. */
static bool plant_grid_rule(bt_sudoku *puzzle, oracle_rules *store, uint8_t *solution,
                            const oracle_recipe *recipe, bt_random *random) {
    int n = recipe->size;
    bt_sudoku_init(puzzle, n);
    if (!oracle_add_rule(puzzle, store, recipe->type, NULL, random))
        return false;
    bt_sudoku_result result = {0};
    for (int givens = 3; givens >= 0 && !result.count; givens--) {
        memset(puzzle->cells, 0, sizeof puzzle->cells);
        for (int left = givens; left; left--)
            puzzle->cells[below(random, n * n)] = (uint8_t)(1 + below(random, n));
        bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 1},
                        &(bt_budget){.work_limit = 20000000}, &result);
    }
    if (!result.count)
        return false;
    if (!oracle_accepts(puzzle, result.solution))
        abort();
    for (int cell = 0; cell < n * n; cell++) {
        solution[cell] = result.solution[cell];
        puzzle->cells[cell] =
            bt_random_below(random, 100) < recipe->percent_given ? solution[cell] : 0;
    }
    return true;
}

bool oracle_random_variant(bt_sudoku *puzzle, oracle_rules *store, uint8_t *solution,
                           const oracle_recipe *recipe, bt_random *random) {
    if (recipe->type->shape == BT_SHAPE_GRID) {
        if (!plant_grid_rule(puzzle, store, solution, recipe, random))
            return false;
    } else {
        int variants =
            recipe->variants | (strcmp(recipe->type->name, "diagonal") ? 0 : WITH_DIAGONAL);
        oracle_random_puzzle(puzzle, solution, recipe->size, variants, recipe->percent_given,
                             random);
        puzzle->diagonal = recipe->variants & WITH_DIAGONAL;
        for (int left = recipe->of_type; left; left--)
            if (!oracle_add_rule(puzzle, store, recipe->type, solution, random))
                break;
        if (!puzzle->rule_count)
            return false;
    }
    for (int left = recipe->of_any; left; left--)
        oracle_add_rule(puzzle, store, oracle_random_type(random), solution, random);
    return true;
}

void oracle_add_givens(bt_sudoku *puzzle, const uint8_t *solution, uint64_t most,
                       bt_random *random) {
    for (bt_sudoku_result result;;) {
        if (bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = most + 1}, &(bt_budget){0},
                            &result))
            abort();
        if (result.complete)
            return;
        for (int left = puzzle->size / 2; left; left--) {
            int cell = below(random, puzzle->size * puzzle->size);
            puzzle->cells[cell] = solution[cell];
        }
    }
}

/* ---- Printing ---- */

static void print_cells(const uint16_t *cells, int count, int n) {
    for (int i = 0; i < count; i++)
        printf("%c[%d,%d]", i ? ',' : '[', cells[i] / n, cells[i] % n);
    printf("]");
}

static void print_list(const bt_rule_list_type *type, bt_rule_list list) {
    printf(",\"%s\":", type->name);
    for (int i = 0, width = type->width; i < list.count; i++)
        printf("%c%s%d%s", i ? ',' : '[', width > 1 && i % width == 0 ? "[" : "", list.numbers[i],
               width > 1 && i % width == width - 1 ? "]" : "");
    printf("]");
}

static void print_rule(void *context, const bt_rule *rule, int index) {
    int n = *(const int *)context;
    printf("\n %s{\"type\":\"%s\"", index < 0 ? "(no index) " : "", rule->type->name);
    if (rule->type->shape == BT_SHAPE_GROUPS) {
        for (int group = 0, used = 0; group < rule->group_lengths.count; group++) {
            printf(group ? "," : ",\"groups\":[");
            print_cells(rule->cells + used, rule->group_lengths.numbers[group], n);
            used += rule->group_lengths.numbers[group];
        }
        printf("]");
    } else if (rule->cell_count) {
        printf(",\"cells\":");
        print_cells(rule->cells, rule->cell_count, n);
    }
    if (rule->has_value)
        printf(",\"%s\":%d", rule->type->value_name, rule->value);
    for (int list = 0; list < BT_MAX_RULE_LISTS; list++)
        if (rule->lists[list].count)
            print_list(&rule->type->lists[list], rule->lists[list]);
    printf("},");
}

void oracle_print_puzzle(const bt_sudoku *puzzle) {
    int n = puzzle->size;
    printf("{\"rules\":[");
    bt_sudoku_each_rule(puzzle, print_rule, &n);
    printf("],\n \"puzzle\":");
    for (int cell = 0; cell < n * n; cell++)
        printf("%c%d", cell ? ',' : '[', puzzle->cells[cell]);
    for (int cell = 0; puzzle->has_regions && cell < n * n; cell++)
        printf("%s%d", cell ? "," : "],\n \"regions\":[", puzzle->regions[cell]);
    for (int cell = 0; puzzle->has_candidates && cell < n * n; cell++) {
        printf(cell ? ",\"" : "],\n \"candidates\":[\"");
        for (int value = 1; value <= n; value++)
            if (puzzle->candidates[cell] >> (value - 1) & 1)
                putchar(value <= 9 ? '0' + value : 'A' + value - 10);
        printf("\"");
    }
    printf("]}\n");
    fflush(stdout);
}
