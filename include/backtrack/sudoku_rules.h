/* Variant rules as data. docs/rules.md says what each type means.
 *
 *     static const uint16_t cells[] = {0, 1, 11};
 *     bt_rule thermo = {bt_rule_type_named("thermo"), .cells = cells, .cell_count = 3};
 *     puzzle.rules = &thermo;
 *     puzzle.rule_count = 1;
 *
 * The library never keeps or frees what a rule points to.
 */
#ifndef BACKTRACK_SUDOKU_RULES_H
#define BACKTRACK_SUDOKU_RULES_H

#include "backtrack/sudoku.h"

enum {
    BT_MAX_RULES = 2000,
    BT_MAX_RULE_CELLS = 2 * BT_SUDOKU_MAX_CELLS, /* Lines may return, and groups may overlap. */
    BT_MAX_RULE_NUMBER = 100000,                 /* No value or listed number is further from 0. */
    BT_MAX_RULE_LISTS = 2,
    BT_MAX_RULE_TEXT = 200,
    /* Some rules become automata. One that passes this many states, before equal ones are merged,
     * makes a call return BT_TOO_LARGE. */
    BT_MAX_AUTOMATON_STATES = 60000,
};

/* Which cells a type takes. None appears twice, unless that is said here. */
typedef enum bt_rule_shape {
    BT_SHAPE_GRID,       /* None: it holds for the whole grid. */
    BT_SHAPE_CELLS,      /* Any. */
    BT_SHAPE_LINE,       /* Any, in order. */
    BT_SHAPE_LOOP,       /* A line that may return to a cell. */
    BT_SHAPE_NEIGHBOURS, /* Two that share a side. */
    BT_SHAPE_SQUARE,     /* The four of a 2×2 square. */
    BT_SHAPE_GROUPS,     /* Two or more groups, which may share cells with each other. */
    BT_SHAPE_FULL_LINE,  /* A whole row or column, from either end. */
    BT_SHAPE_DIAGONAL,   /* A whole diagonal of any length, from either end. */
} bt_rule_shape;

/* A list of numbers that a type takes, such as `coefficients`. */
typedef struct bt_rule_list_type {
    const char *name; /* NULL if there is none. */
    int width;        /* The numbers in each item: 1, or 2 for items like [a, b]. */
    bool required;
} bt_rule_list_type;

typedef struct bt_rule_type {
    const char *name; /* "thermo" */
    const char *noun; /* "thermometer": what a sentence calls one. */
    /* One sentence for players, in which {value} and {size} stand for those numbers. */
    const char *words;
    bt_rule_shape shape;
    const char *value_name; /* What a request calls `value`, or NULL if the type takes none. */
    bool needs_value;
    bt_rule_list_type lists[BT_MAX_RULE_LISTS];
} bt_rule_type;

typedef struct bt_rule_list {
    const int *numbers; /* Item after item. */
    int count;          /* Of numbers, not items. */
} bt_rule_list;

struct bt_rule {
    const bt_rule_type *type;
    const uint16_t *cells; /* With groups: group after group. */
    int cell_count;
    bool has_value;
    int value;
    bt_rule_list group_lengths;
    bt_rule_list lists[BT_MAX_RULE_LISTS]; /* As the type's `lists` name them. */
};

/* The type with this index, from 0, or NULL past the last. */
const bt_rule_type *bt_rule_type_at(int index);

/* NULL if there is no such type. */
const bt_rule_type *bt_rule_type_named(const char *name);

/* Whether a rule has what its type needs and makes sense on the puzzle's grid. If not, `reason`
 * completes a sentence that starts with the rule: "needs two cells that share a side". */
bool bt_rule_fits(const bt_rule *rule, const bt_sudoku *puzzle, char reason[BT_MAX_RULE_TEXT]);

/* The rule's value, or its type's default on a grid of this size, or 0 if it has neither. */
int bt_rule_value(const bt_rule *rule, int size);

/* The type's `words` with this rule's numbers in them. */
void bt_rule_describe(const bt_rule *rule, int size, char text[BT_MAX_RULE_TEXT]);

/* After BT_TOO_LARGE: the index of the rule that passes the limit, or -1 if the budget ends. */
int bt_sudoku_oversized_rule(const bt_sudoku *puzzle, bt_budget *budget);

/* Shows every rule of a well-formed puzzle: its `diagonal` and its cages as rules of the types
 * `diagonal` and `cage`, with the index -1, and then its `rules` with their indices. A rule with
 * the index -1 lasts only for the visit. */
typedef void bt_rule_visitor(void *context, const bt_rule *rule, int index);
void bt_sudoku_each_rule(const bt_sudoku *puzzle, bt_rule_visitor *visit, void *context);

#endif
