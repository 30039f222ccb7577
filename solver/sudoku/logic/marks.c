#include "sudoku/logic/marks.h"

static void rest_on(bt_logic *logic, const cell_set *cells, uint32_t values) {
    FOR_EACH_CELL(cell, logic->words, cells)
        logic->premises[cell] |= values;
}

static cell_set cells_of_unit(const bt_logic *logic, int unit) {
    const bt_primitive *primitive = primitive_at(logic, unit);
    return primitive ? bt_cells_of_primitive(primitive) : logic->cells_of[unit];
}

/* Notes the candidates that a mark takes to be gone: the other places in its house, the other
 * values of its cells, or whatever the cells of its cage or rule have lost. */
static void note_premises(bt_logic *logic, bt_role role, const cell_set *cells, uint32_t values,
                          int unit) {
    if (role == BT_ROLE_COVER || role == BT_ROLE_FIN)
        return;
    if (unit >= logic->rules.house_count) {
        cell_set all = cells_of_unit(logic, unit);
        rest_on(logic, &all, ~0U);
    } else if (unit != NO_UNIT && role != BT_ROLE_OFF) {
        rest_on(logic, &logic->cells_of[unit], values);
    } else if (cells && role != BT_ROLE_OFF) {
        rest_on(logic, cells, ~0U);
    }
}

/* A unit is shown as the request gave it: as one of its `rules`, or else as a house or a cage. */
static void name_unit(const bt_logic *logic, int unit, bt_mark *mark) {
    const bt_primitive *primitive = primitive_at(logic, unit);
    const bt_origin *origin = primitive ? primitive->origin : unit_at(logic, unit)->origin;
    if (origin && origin->index >= 0) {
        mark->has_rule = true;
        mark->rule = origin->index;
    } else if (!primitive || (origin && primitive->kind == BT_SUM)) {
        const bt_unit *own =
            unit_at(logic, primitive ? bt_cage_around(&logic->rules, primitive->cells[0]) : unit);
        mark->house_kind = bt_unit_kind_name(own->kind);
        mark->house = own->number;
    }
}

int bt_mark_cells(bt_logic *logic, bt_role role, const cell_set *cells, uint32_t values, int unit) {
    int list[BT_SUDOKU_MAX_CELLS];
    bt_mark mark = {role, values, .cells = list};
    cell_set shown = cells ? *cells : (cell_set){0};
    if (unit != NO_UNIT)
        name_unit(logic, unit, &mark);
    if (!cells && mark.has_rule) /* A rule may have several houses or sums. */
        shown = cells_of_unit(logic, unit);
    FOR_EACH_CELL(cell, logic->words, &shown)
        list[mark.cell_count++] = cell;
    int index = bt_views_mark(&logic->views, mark);
    bool is_assumption = index == 0 && (role == BT_ROLE_ON || role == BT_ROLE_OFF);
    if (!is_assumption)
        note_premises(logic, role, cells, values, unit);
    return index;
}

int bt_mark_cell(bt_logic *logic, bt_role role, int cell, uint32_t values, int unit) {
    cell_set cells = {0};
    set_add(&cells, cell);
    return bt_mark_cells(logic, role, &cells, values, unit);
}

int bt_mark_candidates(bt_logic *logic, bt_role role, const cell_set *cells) {
    return bt_mark_cells(logic, role, cells, values_in(logic, cells), NO_UNIT);
}

int bt_mark_places(bt_logic *logic, int house, uint32_t values) {
    cell_set places = {0};
    FOR_EACH_CELL(cell, logic->words, &logic->cells_of[house])
        if (logic->candidates[cell] & values)
            set_add(&places, cell);
    return bt_mark_cells(logic, BT_ROLE_BASE, &places, values, house);
}

void bt_mark_rule(bt_logic *logic, int index) {
    const bt_primitive *primitive = &logic->primitives.list[index];
    cell_set cells = bt_cells_of_primitive(primitive);
    if (primitive->origin) {
        bt_mark_cells(logic, BT_ROLE_BASE, &cells, 0, unit_of_primitive(logic, index));
        return;
    }
    const bt_derivation *from = primitive->derivation;
    bt_mark_cells(logic, BT_ROLE_SET, &cells, 0, NO_UNIT);
    for (int i = 0; i < from->house_count; i++)
        bt_mark_cells(logic, BT_ROLE_BASE, NULL, 0, from->houses[i]);
    for (int i = 0; i < from->part_count; i++)
        bt_mark_cells(logic, BT_ROLE_COVER, NULL, 0, unit_of_primitive(logic, from->parts[i]));
}
