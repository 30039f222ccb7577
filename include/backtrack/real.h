/* Doubles as text. */
#ifndef BACKTRACK_REAL_H
#define BACKTRACK_REAL_H

#include <stddef.h>

enum { BT_REAL_ROOM = 32 };

/* Writes the fewest digits that read back as the same finite double, and returns their length. */
size_t bt_real_write(double value, char text[BT_REAL_ROOM]);

#endif
