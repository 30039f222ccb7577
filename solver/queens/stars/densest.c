/* With k stars on 4k rows, each block of an even 2×2 tiling has a star. So that none touch, and
 * the lines have k each, k of the 2k rows of blocks have all their stars on the left and k on the
 * right, and likewise the columns of blocks at the top or bottom. Stars in blocks that meet at a
 * corner then leave only this pinwheel and its mirror image:
 *
 *     . * . * . . . .
 *     . . . . . * . *
 *     . * . * . . . .
 *     . . . . . * . *
 *     * . * . . . . .
 *     . . . . * . * .
 *     * . * . . . . .
 *     . . . . * . * .
 */
#include "queens/stars/stars.h"

int bt_stars_list_densest(const bt_queens_board *board, int solutions[2][BT_QUEENS_MAX_SOLUTION]) {
    int n = board->n, stars = board->stars, count = 0;
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        for (int row = 0; row < n; row++) {
            int first = (row % 2 != mirrored ? n / 2 : 0) + ((row < n / 2) != mirrored);
            for (int star = 0; star < stars; star++)
                solutions[count][row * stars + star] = first + 2 * star;
        }
        count += bt_queens_solves(board, solutions[count]);
    }
    return count;
}
