/* The groups of cells that players reason about: houses, which hold every value, and cages. */
#ifndef BT_LOGIC_UNITS_H
#define BT_LOGIC_UNITS_H

#include "sudoku/rules/primitives.h"

enum {
    BT_MAX_HOUSES = BT_HOUSE_LIMIT,
    BT_MAX_UNITS = BT_MAX_HOUSES + BT_SUDOKU_MAX_CELLS,
    BT_MAX_UNITS_PER_CELL = BT_HOUSES_PER_CELL + 1,
};

typedef enum bt_unit_kind {
    BT_UNIT_ROW,
    BT_UNIT_COLUMN,
    BT_UNIT_BOX,
    BT_UNIT_REGION,
    BT_UNIT_DIAGONAL,
    BT_UNIT_CAGE,
    BT_UNIT_EXTRA, /* A house that one of the puzzle's `rules` adds. */
} bt_unit_kind;

typedef struct bt_unit {
    const bt_origin *origin; /* NULL for a row, column, box or region. */
    bt_unit_kind kind;
    uint16_t number; /* Among those of its kind, from 0. Diagonal 0 starts at the top left. */
    uint16_t sum;
    uint16_t length;
    uint16_t cells[BT_SUDOKU_MAX_SIZE]; /* In reading order. */
} bt_unit;

/* Houses come first, in the order of the primitives, and then the cages. A cage that overlaps an
 * earlier one is no unit, and is reasoned about like any other sum. */
typedef struct bt_units {
    int size, cell_count;
    int house_count, unit_count;
    uint8_t unit_count_of[BT_SUDOKU_MAX_CELLS];
    uint16_t units_of[BT_SUDOKU_MAX_CELLS][BT_MAX_UNITS_PER_CELL];
    bt_unit units[BT_MAX_UNITS];
} bt_units;

void bt_units_init(bt_units *units, const bt_primitives *primitives, bool has_regions);

/* The cage that a cell is in, as a unit, or -1. */
static inline int bt_cage_around(const bt_units *units, int cell) {
    int last = units->units_of[cell][units->unit_count_of[cell] - 1];
    return last < units->house_count ? -1 : last;
}

/* "row", "column", "box", "region", "diagonal" or "cage". */
const char *bt_unit_kind_name(bt_unit_kind kind);

#endif
