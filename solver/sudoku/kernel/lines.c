#include "core/verify.h"
#include "sudoku/kernel/classic.h"

bool bt_classic_accepts(const uint8_t *givens, const uint8_t *solution) {
    unsigned seen[27] = {0}, everywhere = 0x3FE;
    for (int cell = 0; cell < 81; cell++) {
        int given = givens[cell] == '.' ? 0 : givens[cell] & 15, value = solution[cell] & 15;
        if (given && given != value)
            return false;
        seen[cell / 9] |= 1U << value;
        seen[9 + cell % 9] |= 1U << value;
        seen[18 + cell / 27 * 3 + cell % 9 / 3] |= 1U << value;
    }
    for (int house = 0; house < 27; house++)
        everywhere &= seen[house];
    return everywhere == 0x3FE;
}

bt_status bt_sudoku_solve_lines(bt_sudoku_line *lines, size_t count, bt_budget *budget) {
    bt_status status = BT_KERNEL_FOR(budget->isa, bt_classic_solve_lines)(lines, count, budget);
    for (const bt_sudoku_line *line = lines; BT_VERIFYING && line < lines + count; line++)
        BT_VERIFY(
            status != BT_OK || line->verdict == BT_SUDOKU_UNSOLVABLE ||
            bt_classic_accepts((const uint8_t *)line->puzzle, (const uint8_t *)line->solution));
    return status;
}
