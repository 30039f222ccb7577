#include "sudoku/rules/narrow.h"

static bool narrow_distinct(int length, uint32_t *candidates) {
    uint32_t placed = 0, seen = 0;
    for (int i = 0; i < length; i++) {
        uint32_t single = several_bits(candidates[i]) ? 0 : candidates[i];
        if (placed & single)
            return false;
        placed |= single;
        seen |= candidates[i];
    }
    for (int i = 0; i < length; i++)
        if (several_bits(candidates[i]) && !(candidates[i] &= ~placed))
            return false;
    return bit_count(seen) >= length;
}

bool bt_narrow(const bt_primitive *primitive, int size, uint32_t *candidates) {
    uint32_t required = 0;
    if (primitive->combinations)
        return bt_cage_narrow(candidates, primitive->length, primitive->combinations,
                              primitive->combination_count, &required);
    switch (primitive->kind) {
    case BT_MASK:
        return candidates[0] &= primitive->values;
    case BT_HOLDS:
        return bt_narrow_holds(primitive, candidates);
    case BT_PAIR:
        candidates[1] &= bt_partners_of(primitive->partners, candidates[0], 0);
        return candidates[0] &= bt_partners_of(primitive->partners + size, candidates[1], 0);
    case BT_SUM:
        return bt_is_cage(primitive) ? bt_narrow_large_cage(primitive, candidates, &required)
                                     : bt_narrow_sum(primitive, candidates);
    case BT_AUTOMATON:
        return bt_narrow_automaton(primitive, size, candidates, &(uint64_t){0});
    default:
        return narrow_distinct(primitive->length, candidates);
    }
}

int bt_narrowing_cost(const bt_primitive *primitive) {
    return 15 * primitive->length +
           (primitive->kind == BT_AUTOMATON ? 2 * primitive->automaton->edge_count : 0);
}

bool bt_primitives_accept(const bt_primitives *primitives, const uint8_t *values) {
    for (int house = 0; house < primitives->house_count; house++) {
        uint32_t seen = 0;
        for (int i = 0; i < primitives->size; i++)
            seen |= bit(values[primitives->houses[house].cells[i]]) >> 1;
        if (seen != bt_all_values(primitives->size))
            return false;
    }
    uint32_t candidates[BT_MAX_RULE_CELLS] = {0};
    for (int index = 0; index < primitives->count; index++) {
        const bt_primitive *primitive = &primitives->list[index];
        for (int i = 0; i < primitive->length; i++)
            candidates[i] = bit(values[primitive->cells[i]] - 1);
        if (!bt_narrow(primitive, primitives->size, candidates))
            return false;
    }
    return true;
}
