/* Unique rectangles and loops: cells that share two candidates, laid out so that each unit that
 * holds any of them holds two. If they held nothing else, the two values could trade places.
 * Every other rule on those cells must survive the trade as well.
 *
 * The search colours cells alternately, and grows the pattern until each unit that it touches has
 * one cell of each colour. Proof: see guardians.h. */
#include "sudoku/logic/guardians.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

enum { MAX_LOOP = 18, BOTH_COLOURS = 3 };

typedef struct loop_search {
    bt_logic *logic;
    const bt_rung *rung;
    uint32_t pair;
    cell_set eligible;
    int length;
    int cells[MAX_LOOP];
    uint8_t colours_in[BT_MAX_UNITS];
} loop_search;

static int rating_of(const loop_search *search, int length) {
    return search->rung->rating + (length > 8 ? 5 : length > 6 ? 2 : length > 4);
}

static void use_loop(const loop_search *search) {
    bt_guardians guardians = {.technique =
                                  search->length > 4 ? BT_UNIQUE_LOOP : BT_UNIQUE_RECTANGLE,
                              .pair = search->pair};
    guardians.lone_rating = guardians.rating = rating_of(search, search->length);
    for (int i = 0; i < search->length; i++) {
        int cell = search->cells[i];
        set_add(&guardians.pattern, cell);
        guardians.cells[guardians.count] = cell;
        guardians.extras[guardians.count] = search->logic->candidates[cell] & ~search->pair;
        guardians.count += guardians.extras[guardians.count] != 0;
    }
    if (!search->logic->shape.rule_count ||
        bt_can_trade(search->logic, &guardians.pattern, search->pair))
        bt_use_guardians(search->logic, &guardians);
}

/* A unit that has only one of the colours, or -1. */
static int unbalanced_unit(const loop_search *search) {
    const bt_units *rules = &search->logic->rules;
    for (int i = 0; i < search->length; i++) {
        int cell = search->cells[i];
        for (int slot = rules->unit_count_of[cell]; slot--;)
            if (search->colours_in[rules->units_of[cell][slot]] != BOTH_COLOURS)
                return rules->units_of[cell][slot];
    }
    return -1;
}

static bool can_colour(const loop_search *search, int cell, int colour) {
    const bt_units *rules = &search->logic->rules;
    int taken = 0;
    for (int slot = 0; slot < rules->unit_count_of[cell]; slot++)
        taken |= search->colours_in[rules->units_of[cell][slot]];
    return !(taken & colour);
}

static void toggle(loop_search *search, int cell, int colour) {
    const bt_units *rules = &search->logic->rules;
    for (int slot = 0; slot < rules->unit_count_of[cell]; slot++)
        search->colours_in[rules->units_of[cell][slot]] ^= (uint8_t)colour;
    set_toggle(&search->eligible, cell);
}

/* Guardians are of use in at most two cells, or when they are all the same value. */
static void grow(loop_search *search, int cell, int colour, int guarded, uint32_t extras) {
    bt_logic *logic = search->logic;
    guarded += (logic->candidates[cell] & ~search->pair) != 0;
    extras |= logic->candidates[cell] & ~search->pair;
    if ((guarded > 2 && several_bits(extras)) || search->length == MAX_LOOP ||
        rating_of(search, search->length + 1) >= rating_to_beat(logic) ||
        !can_colour(search, cell, colour) || !spend(logic, 40))
        return;
    search->cells[search->length++] = cell;
    toggle(search, cell, colour);
    int unit = unbalanced_unit(search);
    cell_set options = {0};
    if (unit < 0)
        use_loop(search);
    else if (set_intersect(logic->words, &options, &search->eligible, &logic->cells_of[unit]))
        FOR_EACH_CELL(next, logic->words, &options)
            grow(search, next, search->colours_in[unit] ^ BOTH_COLOURS, guarded, extras);
    toggle(search, cell, colour);
    search->length--;
}

/* A cell that has lost one of the two values could still take it in the trade, if no given forbids
 * that. Sudoku Explainer does not see this, so ratings do without it. */
static void admit_incomplete(loop_search *search) {
    const bt_logic *logic = search->logic;
    FOR_EACH_CELL(cell, logic->words, &logic->open)
        if (logic->candidates[cell] & search->pair && !(search->pair & ~logic->loaded[cell]))
            set_add(&search->eligible, cell);
}

void bt_find_unique_loop(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    loop_search search = {.logic = logic, .rung = rung};
    cell_set tried = {0};
    FOR_EACH_CELL(start, logic->words, &logic->bivalue) {
        search.pair = logic->candidates[start];
        set_intersect(logic->words, &search.eligible, &logic->holders[lowest_bit(search.pair)],
                      &logic->holders[lowest_bit(search.pair & (search.pair - 1))]);
        if (is_listing(logic))
            admit_incomplete(&search);
        set_subtract(logic->words, &search.eligible, &search.eligible, &tried);
        grow(&search, start, 1, 0, 0);
        set_add(&tried, start);
    }
}

void bt_explain_unique_loop(bt_logic *logic) {
    const cell_set *loop = &logic->proof.parts[0];
    uint32_t pair = (uint32_t)logic->proof.number;
    bt_say(logic, "If %C held only %V, those could trade places and give a second solution.", loop,
           pair);
    bt_mark_deadly_pair(logic, loop, pair);
    bt_explain_guardians(logic);
}
