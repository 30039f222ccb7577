/* A puzzle's rules as data: the units, groups of cells in which no value repeats. */
#ifndef BT_SUDOKU_RULES_H
#define BT_SUDOKU_RULES_H

#include "sudoku/rules/primitives.h"

enum {
    BT_MAX_HOUSES = 3 * BT_SUDOKU_MAX_SIZE + 2,
    BT_MAX_UNITS = BT_MAX_HOUSES + BT_SUDOKU_MAX_CELLS,
    BT_MAX_UNITS_PER_CELL = 6, /* Row, column, box, two diagonals, cage. */
};

typedef enum bt_unit_kind {
    BT_UNIT_ROW,
    BT_UNIT_COLUMN,
    BT_UNIT_BOX,
    BT_UNIT_REGION,
    BT_UNIT_DIAGONAL,
    BT_UNIT_CAGE,
} bt_unit_kind;

typedef struct bt_unit {
    bt_unit_kind kind;
    uint16_t number; /* Among those of its kind, from 0. Diagonal 0 starts at the top left. */
    uint16_t sum;
    uint16_t length;
    uint16_t cells[BT_SUDOKU_MAX_SIZE]; /* In reading order. */
} bt_unit;

/* Units come in this order: rows, columns, boxes or regions, diagonals, cages. All but the cages
 * are houses, which hold every value. */
typedef struct bt_rules {
    int size, cell_count;
    int house_count, unit_count;
    uint8_t unit_count_of[BT_SUDOKU_MAX_CELLS];
    uint16_t units_of[BT_SUDOKU_MAX_CELLS][BT_MAX_UNITS_PER_CELL];
    bt_unit units[BT_MAX_UNITS];
} bt_rules;

/* Lists the units of a well-formed puzzle. */
void bt_rules_init(bt_rules *rules, const bt_sudoku *puzzle);

/* "row", "column", "box", "region", "diagonal" or "cage". */
const char *bt_unit_kind_name(bt_unit_kind kind);

#endif
