#include "backtrack/real.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

size_t bt_real_write(double value, char text[BT_REAL_ROOM]) {
    for (int digits = DBL_DIG;; digits++) {
        int length = snprintf(text, BT_REAL_ROOM, "%.*g", digits, value);
        if (digits == DBL_DECIMAL_DIG || strtod(text, NULL) == value)
            return (size_t)length;
    }
}
