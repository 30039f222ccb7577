/* Each thread keeps a logic between calls, as its tables take longer to build than an easy puzzle
 * takes to rate. */
#ifndef API_LOGIC_SPARE_H
#define API_LOGIC_SPARE_H

#include "backtrack/sudoku_logic.h"

/* Returns NULL if memory runs out. */
bt_logic *api_borrow_logic(void);

/* Frees all but its tables. Does nothing with NULL. */
void api_return_logic(bt_logic *logic);

#endif
