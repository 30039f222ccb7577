/* Sue de Coq: two or three cells where two houses cross, the core, and a wing of more cells in each
 * house. No value of the core is in both wings, so a value of a wing can stand only once in that
 * wing and the core, and any other value only once in the core. With just as many cells as that
 * leaves room for, each of those values does stand there:
 *
 *     core   {1 2 3 4} {1 2 3 4}
 *     wings  {1 2} in the row, {3 4} in the box       4 cells, and room for 1, 2, 3 and 4
 *
 * Proof: parts[0] is the core, parts[1] and parts[2] the wings, in units[0] and units[1]. */
#include "sudoku/logic/marks.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

enum { MAX_CORE = 3, MAX_WING = 5, MAX_WINGS = 256 };

typedef struct wing {
    uint32_t positions, values;
} wing;

typedef struct side {
    int house, count;
    wing wings[MAX_WINGS];
} side;

typedef struct crossing {
    bt_logic *logic;
    const bt_rung *rung;
    cell_set core;
    int core_size;
    uint32_t core_values;
    side sides[2];
} crossing;

/* How many more values than cells it has. The core's cells make up for those of both wings. */
static int excess_of(wing cells) {
    return bit_count(cells.values) - bit_count(cells.positions);
}

static void list_wings(const crossing *in, side *list, wing so_far, uint32_t options) {
    const uint16_t *cells = unit_at(in->logic, list->house)->cells;
    for (; options && list->count < MAX_WINGS && spend(in->logic, 10); options &= options - 1) {
        int position = lowest_bit(options);
        wing wider = {so_far.positions | bit(position),
                      so_far.values | in->logic->candidates[cells[position]]};
        if (bit_count(wider.values) - MAX_WING >= in->core_size)
            continue;
        if (excess_of(wider) > 0 && excess_of(wider) < in->core_size &&
            several_bits(wider.values & in->core_values))
            list->wings[list->count++] = wider;
        if (bit_count(wider.positions) < MAX_WING)
            list_wings(in, list, wider, options & (options - 1));
    }
}

static bool try_wings(const crossing *in, const wing wings[2]) {
    bt_logic *logic = in->logic;
    uint32_t own = in->core_values & ~(wings[0].values | wings[1].values), losing = 0;
    if (wings[0].values & wings[1].values & in->core_values ||
        excess_of(wings[0]) + excess_of(wings[1]) + bit_count(own) != in->core_size)
        return false;
    cell_set cells[2], rest[2] = {0};
    for (int i = 0; i < 2; i++) {
        cells[i] = bt_cells_at(logic, in->sides[i].house, wings[i].positions);
        set_subtract(logic->words, &rest[i], &logic->cells_of[in->sides[i].house], &cells[i]);
        set_subtract(logic->words, &rest[i], &rest[i], &in->core);
        FOR_EACH_CELL(cell, logic->words, &rest[i])
            losing |= logic->candidates[cell] & (wings[i].values | own);
    }
    if (!losing || set_meets(logic->words, &cells[0], &cells[1]))
        return false;
    bt_proof *proof = start_step(logic, in->rung->technique, in->rung->rating, -1);
    proof->parts[0] = in->core;
    for (int i = 0; i < 2; i++) {
        proof->parts[i + 1] = cells[i];
        proof->units[i] = in->sides[i].house;
        bt_conclude_removals(logic, &rest[i], wings[i].values | own);
    }
    return offer_step(logic);
}

/* Returns true to end the search. */
static bool try_core(crossing *in) {
    bt_logic *logic = in->logic;
    for (side *list = in->sides; list < in->sides + 2; list++) {
        uint32_t options = 0;
        for (int i = 0; i < logic->size; i++) {
            int cell = unit_at(logic, list->house)->cells[i];
            options |= (uint32_t)(logic->candidates[cell] && !set_has(&in->core, cell)) << i;
        }
        list->count = 0;
        list_wings(in, list, (wing){0}, options);
        if (!list->count)
            return false;
    }
    for (int i = 0; i < in->sides[0].count && spend(logic, 10 * in->sides[1].count); i++)
        for (int j = 0; j < in->sides[1].count; j++)
            if (try_wings(in, (wing[]){in->sides[0].wings[i], in->sides[1].wings[j]}))
                return true;
    return logic->status != BT_OK;
}

/* Adds each later one of the shared cells to the core. */
static bool grow_core(crossing *in, const cell_set *shared, int last, int size, uint32_t values) {
    int words = in->logic->words;
    in->core_size = size;
    in->core_values = values;
    if (size >= 2 && bit_count(values) >= size + 2 && try_core(in))
        return true;
    for (int cell = last; size < MAX_CORE && (cell = set_next(words, shared, cell)) >= 0;) {
        set_add(&in->core, cell);
        if (grow_core(in, shared, cell, size + 1, values | in->logic->candidates[cell]))
            return true;
        set_remove(&in->core, cell);
    }
    return false;
}

void bt_find_sue_de_coq(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    crossing in = {.logic = logic, .rung = rung};
    int count = logic->rules.house_count;
    for (int box = BOX_SLOT * logic->size; box < count && spend(logic, 10 * count); box++) {
        for (int line = 0; line < box; line++) {
            cell_set shared = {0};
            set_intersect(logic->words, &shared, &logic->cells_of[box], &logic->cells_of[line]);
            in.sides[0].house = line;
            in.sides[1].house = box;
            if (set_intersect(logic->words, &shared, &shared, &logic->open) &&
                grow_core(&in, &shared, -1, 0, 0))
                return;
        }
    }
}

void bt_explain_sue_de_coq(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    const cell_set *parts = proof->parts;
    uint32_t own = values_in(logic, &parts[0]);
    int core = bt_mark_candidates(logic, BT_ROLE_PIVOT, &parts[0]);
    bt_say(logic, "Cells %C hold values among %V. ", &parts[0], own);
    for (int i = 0; i < 2; i++) {
        uint32_t values = values_in(logic, &parts[i + 1]);
        link_marks(logic, core, bt_mark_candidates(logic, BT_ROLE_SET, &parts[i + 1]),
                   BT_LINK_WEAK);
        bt_mark_cells(logic, BT_ROLE_COVER, NULL, values, proof->units[i]);
        bt_say(logic, "With %C in %u, they have room for %V once each. ", &parts[i + 1],
               proof->units[i], values);
        own &= ~values;
    }
    if (own)
        bt_say(logic, "They also have room for %V once. ", own);
    bt_say(logic, "It takes all that room to fill these cells");
}
