#include "sudoku/logic/marks.h"

static void rest_on(bt_logic *logic, const cell_set *cells, uint32_t values) {
    FOR_EACH_CELL(cell, logic->words, cells)
        logic->premises[cell] |= values;
}

/* Notes the candidates that a mark takes to be gone: the other places in its house, the other
 * values of its cells, or whatever a cage has lost. */
static void note_premises(bt_logic *logic, bt_role role, const cell_set *cells, uint32_t values,
                          int unit) {
    if (role == BT_ROLE_COVER || role == BT_ROLE_FIN)
        return;
    if (unit >= logic->rules.house_count)
        rest_on(logic, &logic->cells_of[unit], ~0U);
    else if (unit != NO_UNIT && role != BT_ROLE_OFF)
        rest_on(logic, &logic->cells_of[unit], values);
    else if (cells && role != BT_ROLE_OFF)
        rest_on(logic, cells, ~0U);
}

int bt_mark_cells(bt_logic *logic, bt_role role, const cell_set *cells, uint32_t values, int unit) {
    int list[BT_SUDOKU_MAX_CELLS];
    bt_mark mark = {role, values, .cells = list};
    if (cells)
        FOR_EACH_CELL(cell, logic->words, cells)
            list[mark.cell_count++] = cell;
    if (unit != NO_UNIT) {
        mark.house_kind = bt_unit_kind_name(unit_at(logic, unit)->kind);
        mark.house = unit_at(logic, unit)->number;
    }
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
    uint32_t values = 0;
    FOR_EACH_CELL(cell, logic->words, cells)
        values |= logic->candidates[cell];
    return bt_mark_cells(logic, role, cells, values, NO_UNIT);
}

int bt_mark_places(bt_logic *logic, int house, uint32_t values) {
    cell_set places = {0};
    FOR_EACH_CELL(cell, logic->words, &logic->cells_of[house])
        if (logic->candidates[cell] & values)
            set_add(&places, cell);
    return bt_mark_cells(logic, BT_ROLE_BASE, &places, values, house);
}
