/* A puzzle's rules, arranged for the general engine. Givens are no part of it, so one model serves
 * any number of searches.
 *
 * A search state is one word for each group, a set of options of which exactly one is true:
 *
 *     index                                       bit i is set while
 *     cell                                        the cell may take value i
 *     cell_count + value * house_count + house    the value may stand in the house's i-th cell
 *     first_sum_group + sum                       the cage may hold its i-th combination
 *
 * The first houses are the rows, so each value's words begin with a map of the grid.
 * Inside the engine, values count from 0.
 */
#ifndef BT_SUDOKU_GENERAL_MODEL_H
#define BT_SUDOKU_GENERAL_MODEL_H

#include "sudoku/cage.h"
#include "sudoku/rules.h"

enum {
    BT_MAX_HOUSES_PER_CELL = 5,
    BT_MAX_SUMS = BT_SUDOKU_MAX_CELLS + 256,
    BT_MAX_GROUPS = BT_SUDOKU_MAX_CELLS + BT_MAX_HOUSES * BT_SUDOKU_MAX_SIZE + BT_MAX_SUMS,
    BT_MAX_COMBINATIONS = 30, /* A cage with more is held by bounds until it has fewer. */
    BT_WIDEST_VECTOR = 16,    /* In words. States and maps are padded to a multiple of it. */
};

/* A set of cells, one word for each row. */
typedef struct bt_map {
    uint32_t rows[2 * BT_WIDEST_VECTOR];
} bt_map;

/* Where a cell sits in its houses: row, column, box or region, then any diagonals. */
typedef struct bt_site {
    uint8_t house_count;
    uint8_t house[BT_MAX_HOUSES_PER_CELL];
    uint8_t position[BT_MAX_HOUSES_PER_CELL];
    int16_t cage;          /* Or -1. */
    uint64_t houses, sums; /* Those that have the cell, each as bit (index % 64). */
} bt_site;

/* Cells whose values add up to `total`: a cage, or what the 45 rule derives. The cells from
 * `plus_count` on are subtracted. Cells come in runs, in each of which no value repeats. */
typedef struct bt_sum {
    int length, plus_count, total;
    uint32_t run_starts;   /* By index into `cells`. */
    int combination_count; /* -1 if they are not listed. */
    uint16_t cells[BT_SUDOKU_MAX_SIZE];
    uint32_t holding[BT_SUDOKU_MAX_SIZE]; /* By value: the combinations that have it. */
    uint32_t combinations[BT_MAX_COMBINATIONS + BT_CAGE_PADDING];
} bt_sum;

typedef struct bt_model {
    int size, cell_count, house_count, first_sum_group;
    int cage_count, sum_count; /* The puzzle's cages are the first sums. */
    bt_site sites[BT_SUDOKU_MAX_CELLS];
    uint8_t value_of_group[BT_MAX_GROUPS];
    bt_map peers[BT_SUDOKU_MAX_CELLS]; /* The other cells that share a unit with a cell. */
    bt_rules rules;
    bt_sum sums[BT_MAX_SUMS];
} bt_model;

/* Builds the model of a well-formed puzzle. Returns false when the budget ends first. */
bool bt_model_init(bt_model *model, const bt_sudoku *puzzle, bt_budget *budget);

/* The last part of that, which adds the cages and the sums that follow from them. */
bool bt_model_add_sums(bt_model *model, const bt_sudoku *puzzle, bt_budget *budget);

/* The words in a search state, with its padding. */
static inline int bt_state_length(const bt_model *model) {
    return (model->first_sum_group + model->sum_count + BT_WIDEST_VECTOR - 1) & -BT_WIDEST_VECTOR;
}

static inline int bt_group_of(const bt_model *model, int house, int value) {
    return model->cell_count + value * model->house_count + house;
}

typedef struct bt_placement {
    int cell, value;
} bt_placement;

/* What an option stands for, in a group before `first_sum_group`. */
static inline bt_placement bt_placement_of(const bt_model *model, int group, int option) {
    if (group < model->cell_count)
        return (bt_placement){group, option};
    int value = model->value_of_group[group], house = group - bt_group_of(model, 0, value);
    return (bt_placement){model->rules.units[house].cells[option], value};
}

static inline bool bt_sum_is_cage(const bt_sum *sum) {
    return sum->run_starts == 1;
}

#endif
