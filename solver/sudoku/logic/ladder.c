/* The next step: the searches, in the order in which Sudoku Explainer tries its own. */
#include "sudoku/logic/subset_search.h"
#include "sudoku/logic/techniques.h"

/* The order decides, where it differs from that of the ratings: a grouped turbot fish at 4.3 is
 * taken before an XY-Wing at 4.2. */
static const bt_rung ladder[] = {
    {bt_find_full_house, BT_FULL_HOUSE, 10, 0},
    {bt_find_cage_single, BT_CAGE_SINGLE, 11, 0},
    {bt_find_box_single, BT_HIDDEN_SINGLE, 12, 0},
    {bt_find_cage_combination, BT_CAGE_COMBINATION, 14, 0},
    {bt_find_line_single, BT_HIDDEN_SINGLE, 15, 0},
    {bt_find_direct_intersection, BT_DIRECT_POINTING, 17, 0},
    {bt_find_innies_outies, BT_INNIES_OUTIES, 18, 1},
    {bt_find_direct_intersection, BT_DIRECT_CLAIMING, 19, 0},
    {bt_find_direct_subset, BT_DIRECT_HIDDEN_PAIR, 20, 2},
    {bt_find_cage_combination, BT_CAGE_COMBINATION, 22, 0},
    {bt_find_naked_single, BT_NAKED_SINGLE, 23, 0},
    {bt_find_innies_outies, BT_INNIES_OUTIES, 24, 2},
    {bt_find_direct_subset, BT_DIRECT_HIDDEN_TRIPLE, 25, 3},
    {bt_find_intersection, BT_POINTING, 26, 0},
    {bt_find_cage_pointing, BT_CAGE_POINTING, 27, 0},
    {bt_find_intersection, BT_CLAIMING, 28, 0},
    {bt_find_cage_claiming, BT_CAGE_CLAIMING, 29, 0},
    {bt_find_naked_subset, BT_NAKED_PAIR, 30, 2},
    {bt_find_innies_outies, BT_INNIES_OUTIES, 31, 3},
    {bt_find_fish, BT_X_WING, 32, 2},
    {bt_find_hidden_subset, BT_HIDDEN_PAIR, 34, 2},
    {bt_find_naked_subset, BT_NAKED_TRIPLE, 36, 3},
    {bt_find_fish, BT_SWORDFISH, 38, 3},
    {bt_find_innies_outies, BT_INNIES_OUTIES, 39, 4},
    {bt_find_hidden_subset, BT_HIDDEN_TRIPLE, 40, 3},
    {bt_find_strong_links, BT_SKYSCRAPER, 40, 2},
    {bt_find_wing, BT_XY_WING, 42, 3},
    {bt_find_unique_loop, BT_UNIQUE_RECTANGLE, 45, 0},
    {bt_find_naked_subset, BT_NAKED_QUAD, 50, 4},
    {bt_find_fish, BT_JELLYFISH, 52, 4},
    {bt_find_hidden_subset, BT_HIDDEN_QUAD, 54, 4},
    {bt_find_strong_links, BT_X_CHAIN, 54, 3},
    {bt_find_wing, BT_WXYZ_WING, 55, 4},
    {bt_find_bug, BT_BUG, 56, 0},
    {bt_find_strong_links, BT_X_CHAIN, 58, 4},
    {bt_find_wing, BT_VWXYZ_WING, 62, 5},
    {bt_find_aligned, BT_ALIGNED_PAIR, 62, 2},
    {bt_find_wing, BT_UVWXYZ_WING, 66, 6},
    {bt_find_chain, BT_CYCLE, 65, 0},
    {bt_find_wing, BT_TUVWXYZ_WING, 75, 7},
    {bt_find_aligned, BT_ALIGNED_TRIPLE, 75, 3},
    {bt_find_nishio, BT_NISHIO, 75, 0},
    {bt_find_multiple_chains, BT_MULTIPLE_CHAINS, 80, 0},
    {bt_find_dynamic_chains, BT_DYNAMIC_CHAINS, 85, 0},
    {bt_find_nested_chains, BT_DYNAMIC_CHAINS_PLUS, 90, 1},
    {bt_find_nested_chains, BT_NESTED_FORCING_CHAINS, 95, 2},
    {bt_find_nested_chains, BT_NESTED_MULTIPLE_CHAINS, 100, 3},
    {bt_find_nested_chains, BT_NESTED_DYNAMIC_CHAINS, 105, 4},
};

enum { RUNG_COUNT = sizeof ladder / sizeof *ladder };
_Static_assert((int)RUNG_COUNT <= (int)MAX_RUNGS, "each rung needs its record of changes");

uint64_t bt_rungs_for(const bt_sudoku *puzzle) {
    uint64_t rungs = 0;
    for (int index = 0; index < RUNG_COUNT; index++)
        rungs |= (uint64_t)bt_technique_applies(ladder[index].technique, puzzle) << index;
    return rungs;
}

/* Whether this rung or one above it can find a step within the ceiling. */
static bool is_worth_climbing(int index, int ceiling) {
    while (index < RUNG_COUNT && ladder[index].rating > ceiling)
        index++;
    return index < RUNG_COUNT;
}

/* The first singles make up most steps, so they do without the cost of keeping the indexes. */
static bool needs_indexes(const bt_rung *rung) {
    return rung->technique > BT_HIDDEN_SINGLE;
}

bt_status bt_logic_next(bt_logic *logic, int ceiling, bt_budget *budget, const bt_step **step) {
    logic->budget = budget;
    logic->status = BT_OK;
    logic->step.rating = NO_STEP;
    uint64_t rungs = logic->open_count && spend(logic, 6 * logic->size) ? logic->rungs : 0;
    for (; rungs && !has_step(logic); rungs &= rungs - 1) {
        int index = __builtin_ctzll(rungs);
        const bt_rung *rung = &ladder[index];
        if (!is_worth_climbing(index, ceiling) ||
            (logic->omits_nested && rung->rating >= BT_RATING_BEYOND))
            break;
        if (needs_indexes(rung)) {
            if (!spend(logic, 4 * logic->rules.cell_count))
                break;
            if (!logic->is_indexed) {
                bt_board_refresh(logic);
                logic->search_subsets = BT_KERNEL_FOR(budget->isa, bt_search_subsets);
            }
        }
        rung->search(logic, rung, &logic->unsearched[index]);
        if (needs_indexes(rung) && !has_step(logic) && logic->status == BT_OK)
            logic->unsearched[index] = (bt_changes){0};
    }
    bool found = logic->status == BT_OK && has_step(logic) && logic->step.rating <= ceiling;
    *step = found ? &logic->step : NULL;
    return logic->status;
}
