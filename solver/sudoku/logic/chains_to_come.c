/* The nested levels and the named chains find nothing yet. */
#include "sudoku/logic/techniques.h"

void bt_find_nested_chains(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)logic, (void)rung, (void)unsearched;
}

void bt_find_named_chain(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)logic, (void)rung, (void)unsearched;
}

void bt_explain_nested_chains(bt_logic *logic) {
    (void)logic;
}

void bt_explain_named_chain(bt_logic *logic) {
    (void)logic;
}
