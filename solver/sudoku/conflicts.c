#include "backtrack/sudoku_conflicts.h"

#include "sudoku/rules.h"

/* Shows the unit's cells that hold `value`, or all its filled cells if that is 0. */
static void report(const bt_unit *unit, const uint8_t *cells, int value,
                   bt_sudoku_conflict_visitor *visit, void *context) {
    if (!visit)
        return;
    bt_sudoku_conflict conflict = {bt_unit_kind_name(unit->kind), .value = value, .sum = unit->sum};
    for (int index = 0; index < unit->length; index++) {
        uint16_t cell = unit->cells[index];
        conflict.total += cells[cell];
        if (value ? cells[cell] == value : cells[cell] != 0)
            conflict.cells[conflict.cell_count++] = cell;
    }
    visit(context, &conflict);
}

int bt_sudoku_conflicts(const bt_sudoku *puzzle, const uint8_t *cells,
                        bt_sudoku_conflict_visitor *visit, void *context) {
    bt_rules rules;
    bt_rules_init(&rules, puzzle);
    int count = 0;
    for (const bt_unit *unit = rules.units; unit < rules.units + rules.unit_count; unit++) {
        uint32_t seen = 0, repeated = 0; /* Bit 0 stands for a blank. */
        int total = 0;
        for (int index = 0; index < unit->length; index++) {
            int value = cells[unit->cells[index]];
            repeated |= seen & 1U << value;
            seen |= 1U << value;
            total += value;
        }
        for (repeated &= ~1U; repeated; repeated &= repeated - 1, count++)
            report(unit, cells, __builtin_ctz(repeated), visit, context);
        bool is_full = !(seen & 1);
        if (unit->kind == BT_UNIT_CAGE && total &&
            (is_full ? total != unit->sum : total >= unit->sum)) {
            report(unit, cells, 0, visit, context);
            count++;
        }
    }
    return count;
}
