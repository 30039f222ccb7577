#include "sudoku/logic/subset_search.h"

enum { TICKS_PER_SET = 4 };

/* Each of `options` can join the chosen sets without making their union too wide. */
static bool extend(bt_logic *logic, const bt_subset_search *search, uint32_t options,
                   uint32_t chosen, uint32_t covered, int missing) {
    for (int left = count_bits(options); left >= missing; left--) {
        int index = first_bit(options);
        options &= options - 1;
        uint32_t wider = covered | search->sets[index], fitting = 0;
        if (missing == 1) {
            if (count_bits(wider) == search->width &&
                search->visit(search->context, chosen | bit(index), wider))
                return true;
            continue;
        }
        FOR_EACH_BIT(other, options)
            fitting |= (uint32_t)(count_bits(wider | search->sets[other]) <= search->width)
                       << other;
        if (!spend(logic, TICKS_PER_SET * left) ||
            extend(logic, search, fitting, chosen | bit(index), wider, missing - 1))
            return true;
    }
    return false;
}

bool bt_search_subsets(bt_logic *logic, const bt_subset_search *search) {
    uint32_t options = 0;
    for (int index = 0; index < logic->size; index++) {
        uint32_t set = search->sets[index];
        options |= (uint32_t)(several_bits(set) & (count_bits(set) <= search->width)) << index;
    }
    return extend(logic, search, options, 0, 0, search->count);
}
