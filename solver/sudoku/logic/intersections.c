/* Pointing and claiming: a cell that sees every place of a value in a house cannot hold it. The
 * house is a box for pointing and a line for claiming. The direct forms go straight on to the
 * hidden single that this leaves in another house of the same kind, and remove nothing.
 *
 * Proof: `number` is the digit, parts[0] its places in `unit`, parts[1] the cells that see them,
 * and units[0] the house of the hidden single. */
#include "sudoku/logic/marks.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

static bt_proof *record(bt_logic *logic, const bt_rung *rung, int house, int digit,
                        const cell_set *watchers) {
    bt_proof *proof = start_step(logic, rung->technique, rung->rating, house);
    proof->number = digit;
    proof->parts[0] = bt_cells_at(logic, house, logic->places[house][digit]);
    proof->parts[1] = *watchers;
    return proof;
}

/* Stores the cells that see every place of a value in a house. Few cells see even the first and
 * the last from outside, and that test needs no branch. */
static inline bool watch_house(const bt_logic *logic, int house, int digit, cell_set *watchers) {
    const uint16_t *cells = unit_at(logic, house)->cells;
    uint32_t places = logic->places[house][digit];
    int first = cells[lowest_bit(places | bit(logic->size - 1))],
        last = cells[highest_bit(places | 1)];
    set_intersect(logic->words, watchers, &logic->peers[first], &logic->peers[last]);
    set_intersect(logic->words, watchers, watchers, &logic->holders[digit]);
    return !set_within(logic->words, watchers, &logic->cells_of[house]) && several_bits(places) &&
           find_watchers(logic, house, places, digit, watchers);
}

void bt_find_intersection(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    house_set among = rung->technique == BT_POINTING ? logic->boxes : ~logic->boxes;
    cell_set watchers = {0};
    for (house_set houses = unsearched->houses & among; houses; unsearched->houses = houses) {
        int house = pop_house(&houses);
        FOR_EACH_BIT(digit, unsearched->values) {
            if (watch_house(logic, house, digit, &watchers)) {
                record(logic, rung, house, digit, &watchers);
                bt_conclude_removals(logic, &watchers, bit(digit));
                if (offer_step(logic))
                    return;
            }
        }
    }
}

static bool find_single_behind(bt_logic *logic, const bt_rung *rung, int house, int digit,
                               const cell_set *watchers) {
    FOR_EACH_CELL(watcher, logic->words, watchers) {
        int other = logic->rules.units_of[watcher][house / logic->size];
        cell_set left = {0};
        set_intersect(logic->words, &left, &logic->holders[digit], &logic->cells_of[other]);
        set_subtract(logic->words, &left, &left, watchers);
        if (set_count(logic->words, &left) == 1) {
            record(logic, rung, house, digit, watchers)->units[0] = other;
            conclude_placement(logic, set_first(logic->words, &left), digit);
            if (offer_step(logic))
                return true;
        }
    }
    return false;
}

void bt_find_direct_intersection(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    int first_box = BOX_SLOT * logic->size;
    int first = rung->technique == BT_DIRECT_POINTING ? first_box : 0;
    int end = first ? first_box + logic->size : first_box;
    cell_set watchers = {0};
    FOR_EACH_BIT(digit, unsearched->values) {
        for (int house = first; house < end; house++) {
            if (watch_house(logic, house, digit, &watchers) &&
                find_single_behind(logic, rung, house, digit, &watchers))
                return;
        }
        unsearched->values &= ~bit(digit);
    }
}

void bt_explain_intersection(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    cell_set involved = proof->parts[0];
    set_join(logic->words, &involved, &proof->parts[1]);
    int crossing = bt_unit_around(logic, &involved, proof->unit);
    bt_say(logic, "In %u, %v can only go in %A", proof->unit, proof->number, &proof->parts[0]);
    bt_mark_places(logic, proof->unit, bit(proof->number));
    if (crossing >= 0) {
        bt_say(logic, ", which rules it out of the rest of %u", crossing);
        bt_mark_cells(logic, BT_ROLE_COVER, NULL, bit(proof->number), crossing);
    } else {
        bt_say(logic, ", which rules it out of any cell that sees them all");
    }
    if (logic->step.value) {
        bt_say(logic, ". That leaves it one place in %u", proof->units[0]);
        bt_mark_places(logic, proof->units[0], bit(proof->number));
    }
}
