/* Deals a sum's terms into runs of peers. Long runs give the tightest bounds: six cells make at
 * least 21 in one run, but 12 in two runs of three. */
#include "sudoku/cage.h"
#include "sudoku/rules/lowering.h"

enum { TICKS_PER_SUM = 200 };

/* A kind of house is its seat: 0 for rows, 1 for columns and 2 for boxes. */
enum { ROWS = 0, ANY_HOUSES = 3 };

typedef struct terms {
    int count, run_count;
    uint16_t cells[BT_SUDOKU_MAX_CELLS];
    int coefficients[BT_SUDOKU_MAX_CELLS];
    bt_term_run runs[BT_SUDOKU_MAX_CELLS];
} terms;

/* Moves a term back to an earlier place. The others keep their order. */
static void move_term(terms *list, int from, int to) {
    uint16_t cell = list->cells[from];
    int coefficient = list->coefficients[from];
    for (; from > to; from--) {
        list->cells[from] = list->cells[from - 1];
        list->coefficients[from] = list->coefficients[from - 1];
    }
    list->cells[to] = cell;
    list->coefficients[to] = coefficient;
}

/* The house of a kind that has the most terms from `start` on, with the coefficient of that one. */
static int fullest_house(const bt_primitives *primitives, const terms *list, int start, int kind) {
    uint8_t counts[BT_HOUSE_LIMIT] = {0};
    int fullest = 0;
    for (int i = start; i < list->count; i++) {
        const bt_seats *seats = &primitives->seats[list->cells[i]];
        for (int seat = 0;
             seat < seats->count && list->coefficients[i] == list->coefficients[start]; seat++)
            if ((kind == seat || kind == ANY_HOUSES) &&
                ++counts[seats->house[seat]] > counts[fullest])
                fullest = seats->house[seat];
    }
    return fullest;
}

static bool joins_run(const bt_primitives *primitives, int cell, const uint16_t *run, int length) {
    for (int i = 0; i < length; i++)
        if (!bt_are_peers(primitives, cell, run[i]))
            return false;
    return true;
}

/* Each run is the terms of the fullest house, and any others that are peers of them all. Returns
 * the sum of the squares of their lengths. */
static int deal(const bt_primitives *primitives, terms *list, int kind) {
    int score = 0;
    list->run_count = 0;
    for (int start = 0; start < list->count;) {
        int house = fullest_house(primitives, list, start, kind);
        bt_term_run run = {list->coefficients[start], 0};
        for (int pass = 0; pass < 2; pass++)
            for (int i = start + run.length; i < list->count; i++)
                if (list->coefficients[i] == run.coefficient &&
                    (pass ? joins_run(primitives, list->cells[i], list->cells + start, run.length)
                          : bt_is_in_house(primitives, list->cells[i], house)))
                    move_term(list, i, start + run.length++);
        list->runs[list->run_count++] = run;
        start += run.length;
        score += run.length * run.length;
    }
    return score;
}

bool bt_is_one_run(const bt_primitives *primitives, const bt_primitive *sum) {
    for (int i = 1; i < sum->length; i++)
        if (sum->coefficients[i] != sum->coefficients[0] ||
            !joins_run(primitives, sum->cells[i], sum->cells, i))
            return false;
    return true;
}

/* The fullest house first is not always best, so a long sum is also dealt by one kind alone. */
static void deal_best(bt_lowering *lowering, bt_primitive *sum, bt_term_run *runs) {
    size_t length = (size_t)sum->length;
    terms list;
    list.count = sum->length;
    memcpy(list.cells, sum->cells, length * sizeof *list.cells);
    memcpy(list.coefficients, sum->coefficients, length * sizeof *list.coefficients);
    int last_kind = sum->length > lowering->size ? ROWS : ANY_HOUSES;
    for (int kind = ANY_HOUSES, best = 0; kind >= last_kind; kind--) {
        int score = deal(lowering->out, &list, kind);
        if (!bt_lowering_spend(lowering, 8 * sum->length * list.run_count) || score <= best)
            continue;
        best = score;
        sum->run_count = list.run_count;
        memcpy(runs, list.runs, (size_t)list.run_count * sizeof *runs);
        memcpy((uint16_t *)sum->cells, list.cells, length * sizeof *list.cells);
        memcpy((int *)sum->coefficients, list.coefficients, length * sizeof *list.coefficients);
    }
}

void bt_arrange_sum(bt_lowering *lowering, bt_primitive *sum) {
    bt_arena *arena = &lowering->out->arena;
    bt_term_run *runs = bt_arena_take(arena, (size_t)sum->length * sizeof *runs, &lowering->status);
    if (!bt_lowering_spend(lowering, TICKS_PER_SUM))
        return;
    sum->runs = runs;
    sum->run_count = 1;
    runs[0] = (bt_term_run){sum->coefficients[0], sum->length};
    if (!bt_is_one_run(lowering->out, sum))
        deal_best(lowering, sum, runs);
    uint32_t list[BT_FEW_COMBINATIONS + BT_CAGE_PADDING];
    int count = bt_is_cage(sum) ? bt_cage_combinations(bt_all_values(lowering->size), sum->length,
                                                       sum->total, list, BT_FEW_COMBINATIONS)
                                : -1;
    if (count < 0)
        return;
    sum->combination_count = count;
    sum->combinations = bt_arena_copy(arena, list, (size_t)(count + BT_CAGE_PADDING) * sizeof *list,
                                      &lowering->status);
}
