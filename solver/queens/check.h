/* The rules once more, in their plainest form, for checking solutions. See also bt_queens_solves.
 */
#ifndef BT_QUEENS_CHECK_H
#define BT_QUEENS_CHECK_H

#include "backtrack/queens.h"

/* For a plain board of any size. If memory runs out, it says yes. */
bool bt_queens_is_placement(int n, const int *columns);

#endif
