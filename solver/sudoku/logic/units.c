#include "sudoku/logic/units.h"

#include <string.h>

static void add_unit(bt_units *units, bt_unit unit, const uint16_t *cells) {
    int index = units->unit_count++;
    for (int i = 0; i < unit.length; i++) {
        int place = i;
        for (; place && unit.cells[place - 1] > cells[i]; place--)
            unit.cells[place] = unit.cells[place - 1];
        unit.cells[place] = cells[i];
        units->units_of[cells[i]][units->unit_count_of[cells[i]]++] = (uint16_t)index;
    }
    units->units[index] = unit;
}

static bool is_free_cage(const bt_units *units, const bt_primitive *sum) {
    bool is_free = bt_is_cage(sum) && sum->origin && !strcmp(sum->origin->rule.type->name, "cage");
    for (int i = 0; i < sum->length && is_free; i++)
        is_free = bt_cage_around(units, sum->cells[i]) < 0;
    return is_free;
}

void bt_units_init(bt_units *units, const bt_primitives *primitives, bool has_regions) {
    int size = units->size = primitives->size;
    units->cell_count = primitives->cell_count;
    units->unit_count = 0;
    units->house_count = primitives->house_count;
    for (int cell = 0; cell < units->cell_count; cell++)
        units->unit_count_of[cell] = 0;
    const bt_unit_kind kinds[] = {BT_UNIT_ROW, BT_UNIT_COLUMN,
                                  has_regions ? BT_UNIT_REGION : BT_UNIT_BOX};
    for (int index = 0; index < primitives->house_count; index++) {
        const bt_house *house = &primitives->houses[index];
        bt_unit unit = {house->origin, .number = (uint16_t)(index % size),
                        (uint16_t)(size * (size + 1) / 2), (uint16_t)size};
        unit.kind = !house->origin             ? kinds[index / size]
                    : house->origin->index < 0 ? BT_UNIT_DIAGONAL
                                               : BT_UNIT_EXTRA;
        add_unit(units, unit, house->cells);
    }
    for (int index = 0; index < primitives->count; index++) {
        const bt_primitive *sum = &primitives->list[index];
        if (is_free_cage(units, sum))
            add_unit(units,
                     (bt_unit){sum->origin, BT_UNIT_CAGE,
                               (uint16_t)(units->unit_count - units->house_count),
                               (uint16_t)sum->total, .length = (uint16_t)sum->length},
                     sum->cells);
    }
}

const char *bt_unit_kind_name(bt_unit_kind kind) {
    static const char *const names[] = {"row", "column", "box", "region", "diagonal", "cage"};
    return names[kind];
}
