#include "sudoku/rules.h"

/* Appends `count` empty units, and returns the index of the first. */
static int add_units(bt_rules *rules, bt_unit_kind kind, int count, const uint16_t *sums) {
    int first = rules->unit_count;
    for (int number = 0; number < count; number++) {
        bt_unit *unit = &rules->units[rules->unit_count++];
        unit->kind = kind;
        unit->number = (uint16_t)number;
        unit->sum = sums ? sums[number] : (uint16_t)(rules->size * (rules->size + 1) / 2);
        unit->length = 0;
    }
    return first;
}

static void join(bt_rules *rules, int cell, int unit_index) {
    bt_unit *unit = &rules->units[unit_index];
    unit->cells[unit->length++] = (uint16_t)cell;
    rules->units_of[cell][rules->unit_count_of[cell]++] = (uint16_t)unit_index;
}

void bt_rules_init(bt_rules *rules, const bt_sudoku *puzzle) {
    int size = rules->size = puzzle->size;
    rules->cell_count = size * size;
    rules->unit_count = 0;
    int rows = add_units(rules, BT_UNIT_ROW, size, NULL);
    int columns = add_units(rules, BT_UNIT_COLUMN, size, NULL);
    int regions = add_units(rules, puzzle->has_regions ? BT_UNIT_REGION : BT_UNIT_BOX, size, NULL);
    int diagonals = add_units(rules, BT_UNIT_DIAGONAL, puzzle->diagonal ? 2 : 0, NULL);
    rules->house_count = rules->unit_count;
    int cages = add_units(rules, BT_UNIT_CAGE, puzzle->cage_count, puzzle->cage_sums);

    for (int cell = 0; cell < rules->cell_count; cell++) {
        int row = cell / size, column = cell % size;
        rules->unit_count_of[cell] = 0;
        join(rules, cell, rows + row);
        join(rules, cell, columns + column);
        join(rules, cell, regions + bt_sudoku_region_of(puzzle, cell));
        if (puzzle->diagonal && row == column)
            join(rules, cell, diagonals);
        if (puzzle->diagonal && row + column == size - 1)
            join(rules, cell, diagonals + 1);
        if (puzzle->cage_count && puzzle->cage_of[cell] >= 0)
            join(rules, cell, cages + puzzle->cage_of[cell]);
    }
}

const char *bt_unit_kind_name(bt_unit_kind kind) {
    static const char *const names[] = {"row", "column", "box", "region", "diagonal", "cage"};
    return names[kind];
}
