/* The one named chain that branches; named_chains.c hands it on. */
#ifndef BT_LOGIC_COLORING_H
#define BT_LOGIC_COLORING_H

#include "sudoku/logic/techniques.h"

void bt_find_coloring(bt_logic *logic, const bt_rung *rung);
void bt_explain_coloring(bt_logic *logic);

#endif
