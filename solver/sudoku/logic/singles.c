/* Singles: a house with one empty cell, a value with one place, a cell with one candidate. */
#include "sudoku/logic/marks.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

/* Offers to place each of `values` in the first cell of a house that can take it. */
static bool place_in_house(bt_logic *logic, const bt_rung *rung, int house, uint32_t values) {
    const uint16_t *cells = unit_at(logic, house)->cells;
    uint32_t positions = 0;
    for (int i = 0; i < logic->size; i++)
        positions |= (uint32_t)((logic->candidates[cells[i]] & values) != 0) << i;
    FOR_EACH_BIT(position, positions) {
        int cell = cells[position];
        start_step(logic, rung->technique, rung->rating, house);
        conclude_placement(logic, cell, lowest_bit(logic->candidates[cell] & values));
        if (offer_step(logic))
            return true;
    }
    return false;
}

void bt_find_full_house(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    for (house_set houses = logic->nearly_full; houses;) {
        logic->nearly_full = houses;
        int house = pop_house(&houses);
        if (logic->open_in[house] && place_in_house(logic, rung, house, ~0U))
            return;
    }
    logic->nearly_full = 0;
}

static void find_hidden_single(bt_logic *logic, const bt_rung *rung, house_set among) {
    for (house_set houses = logic->unscanned & among, rest = houses; houses; houses = rest) {
        int house = pop_house(&rest);
        const uint16_t *cells = unit_at(logic, house)->cells;
        uint32_t once = 0, twice = 0;
#pragma GCC unroll 4
        for (int i = 0; i < logic->size; i++) {
            twice |= once & logic->candidates[cells[i]];
            once |= logic->candidates[cells[i]];
        }
        if (once != twice && place_in_house(logic, rung, house, once ^ twice)) {
            logic->unscanned &= houses | ~among;
            return;
        }
    }
    logic->unscanned &= ~among;
}

void bt_find_box_single(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    find_hidden_single(logic, rung, logic->boxes);
}

void bt_find_line_single(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    find_hidden_single(logic, rung, ~logic->boxes);
}

void bt_find_naked_single(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    FOR_EACH_CELL(cell, logic->words, &unsearched->cells) {
        if (one_bit(logic->candidates[cell])) {
            start_step(logic, rung->technique, rung->rating, -1);
            conclude_placement(logic, cell, lowest_bit(logic->candidates[cell]));
            if (offer_step(logic))
                return;
        }
    }
}

void bt_explain_full_house(bt_logic *logic) {
    show_cells(logic, &logic->cells_of[logic->proof.unit]);
    bt_mark_places(logic, logic->proof.unit, bit(logic->step.value - 1));
    bt_say(logic, "Only %v is missing from %u", logic->step.value - 1, logic->proof.unit);
}

void bt_explain_hidden_single(bt_logic *logic) {
    show_cells(logic, &logic->cells_of[logic->proof.unit]);
    bt_mark_places(logic, logic->proof.unit, bit(logic->step.value - 1));
    bt_say(logic, "There is only one place left for %v in %u", logic->step.value - 1,
           logic->proof.unit);
}

void bt_explain_naked_single(bt_logic *logic) {
    bt_mark_cell(logic, BT_ROLE_PATTERN, logic->step.cell, bit(logic->step.value - 1), NO_UNIT);
    bt_say(logic, "Every value but %v is ruled out of %c", logic->step.value - 1, logic->step.cell);
}
