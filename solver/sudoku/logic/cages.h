/* The sum of a cage, applied to its empty cells. */
#ifndef BT_LOGIC_CAGES_H
#define BT_LOGIC_CAGES_H

#include "sudoku/cage.h"
#include "sudoku/logic/board.h"

/* A cage with more combinations than this is left alone until it has fewer. */
enum { MAX_COMBINATIONS = 1024 };

typedef struct bt_open_cage {
    int count, sum; /* Of the empty cells. */
    int cells[BT_SUDOKU_MAX_SIZE];
    uint32_t candidates[BT_SUDOKU_MAX_SIZE];
    uint32_t required; /* Values that the cells must hold. */
    int combination_count;
    uint32_t combinations[MAX_COMBINATIONS + BT_CAGE_PADDING];
} bt_open_cage;

/* Lists the empty cells of a cage with their candidates. */
void bt_open_cage_init(const bt_logic *logic, int unit, bt_open_cage *cage);

/* Narrows `candidates` and widens `required` to what the combinations allow. Returns false if no
 * combination fits. */
bool bt_open_cage_narrow(bt_logic *logic, bt_open_cage *cage);

#endif
