#include "sudoku/kernel/classic.h"

bt_status bt_sudoku_solve_lines(bt_sudoku_line *lines, size_t count, bt_budget *budget) {
    return BT_KERNEL_FOR(budget->isa, bt_classic_solve_lines)(lines, count, budget);
}
