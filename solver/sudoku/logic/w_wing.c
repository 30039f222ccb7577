/* The W-Wing: two cells with just x and z, and a house in which every place for x sees one of them.
 * They cannot both be x, so a cell that sees both cannot be z.
 *
 * Proof: parts[0] is the two cells, `number` is x, and units[0] the house. */
#include "sudoku/logic/marks.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

/* A house whose places for x all see `a` or `b`, though not all the same one, or -1. */
static int find_bridge(const bt_logic *logic, int a, int b, int x) {
    for (int house = 0; house < logic->rules.house_count; house++) {
        cell_set places = {0}, unseen = {0};
        set_intersect(logic->words, &places, &logic->holders[x], &logic->cells_of[house]);
        if (set_subtract(logic->words, &unseen, &places, &logic->peers[a]) &&
            set_within(logic->words, &unseen, &logic->peers[b]) &&
            !set_within(logic->words, &places, &logic->peers[b]))
            return house;
    }
    return -1;
}

static bool try_cells(bt_logic *logic, const bt_rung *rung, int a, int b) {
    FOR_EACH_BIT(x, logic->candidates[a]) {
        int z = lowest_bit(logic->candidates[a] ^ bit(x));
        cell_set victims = {0};
        set_intersect(logic->words, &victims, &logic->peers[a], &logic->peers[b]);
        if (!set_intersect(logic->words, &victims, &victims, &logic->holders[z]))
            continue;
        int house = find_bridge(logic, a, b, x);
        if (house < 0)
            continue;
        bt_proof *proof = start_step(logic, rung->technique, rung->rating, -1);
        proof->parts[0] = (cell_set){0};
        set_add(&proof->parts[0], a);
        set_add(&proof->parts[0], b);
        proof->number = x;
        proof->units[0] = house;
        bt_conclude_removals(logic, &victims, bit(z));
        if (offer_step(logic))
            return true;
    }
    return !spend(logic, 10 * logic->rules.house_count);
}

void bt_find_w_wing(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    FOR_EACH_CELL(a, logic->words, &logic->bivalue)
        FOR_EACH_CELL(b, logic->words, &logic->bivalue)
            if (a < b && logic->candidates[a] == logic->candidates[b] &&
                !set_has(&logic->peers[a], b) && try_cells(logic, rung, a, b))
                return;
}

void bt_explain_w_wing(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    const cell_set *cells = &proof->parts[0];
    int x = proof->number, house = proof->units[0];
    uint32_t pair = logic->candidates[set_first(logic->words, cells)];
    cell_set places = bt_cells_at(logic, house, logic->places[house][x]);
    bt_mark_places(logic, house, bit(x));
    FOR_EACH_CELL(cell, logic->words, cells)
        bt_mark_cell(logic, BT_ROLE_PATTERN, cell, pair, NO_UNIT);
    bt_say(logic,
           "Cells %C are each %O. In %u, %v can only go in %A, which each see one of them. They "
           "cannot both be %v, and one is therefore %V",
           cells, pair, house, x, &places, x, pair ^ bit(x));
}
