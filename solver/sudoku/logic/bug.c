/* The bivalue universal grave: every empty cell has two candidates, and every value that a house
 * lacks has two places there. Any solution of such a grid has a twin in which each cell takes its
 * other candidate. Proof: see guardians.h. */
#include "sudoku/logic/guardians.h"
#include "sudoku/logic/marks.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

/* The candidates of a cell that have more than two places in each of its houses. */
static uint32_t surplus_of(const bt_logic *logic, int cell) {
    uint32_t surplus = logic->candidates[cell];
    for (house_set houses = logic->houses_of[cell]; houses;) {
        int house = pop_house(&houses);
        FOR_EACH_BIT(digit, surplus)
            if (two_bits(logic->places[house][digit]))
                surplus ^= bit(digit);
    }
    return surplus;
}

static bool is_grave(const bt_logic *logic, const uint32_t *pairs) {
    for (int house = 0; house < logic->rules.house_count; house++) {
        uint32_t once = 0, twice = 0, thrice = 0;
        for (int i = 0; i < logic->size; i++) {
            uint32_t pair = pairs[unit_at(logic, house)->cells[i]];
            thrice |= twice & pair;
            twice |= once & pair;
            once |= pair;
        }
        if (thrice || once != twice)
            return false;
    }
    return true;
}

void bt_find_bug(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    bt_guardians guardians = {BT_BUG, rung->rating, rung->rating + 1, .pattern = logic->open};
    uint32_t pairs[BT_SUDOKU_MAX_CELLS];
    for (int cell = 0; cell < logic->rules.cell_count; cell++) {
        pairs[cell] = logic->candidates[cell];
        if (!pairs[cell] || two_bits(pairs[cell]))
            continue;
        uint32_t surplus = surplus_of(logic, cell);
        pairs[cell] ^= surplus;
        if (!two_bits(pairs[cell]) || guardians.count == MAX_GUARDIANS)
            return;
        guardians.cells[guardians.count] = cell;
        guardians.extras[guardians.count++] = surplus;
    }
    if (is_grave(logic, pairs))
        bt_use_guardians(logic, &guardians);
}

void bt_explain_bug(bt_logic *logic) {
    bt_say(logic,
           "Without the extra %V in %C, every empty cell would have two candidates and every value "
           "two places, and such a grid never has just one solution.",
           logic->proof.key_values, &logic->proof.parts[1]);
    bt_mark_cells(logic, BT_ROLE_PATTERN, &logic->proof.parts[0], 0, NO_UNIT);
    FOR_EACH_CELL(cell, logic->words, &logic->proof.parts[1])
        bt_mark_cell(logic, BT_ROLE_FIN, cell, surplus_of(logic, cell), NO_UNIT);
    bt_explain_guardians(logic);
}
