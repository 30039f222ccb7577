#include "sudoku/text/alphabet.h"

#include <string.h>

#define VALUE(value) (BT_BLANK + (value))
#define TEN_UPWARD                                                                                 \
    VALUE(10), VALUE(11), VALUE(12), VALUE(13), VALUE(14), VALUE(15), VALUE(16), VALUE(17),        \
        VALUE(18), VALUE(19), VALUE(20), VALUE(21), VALUE(22), VALUE(23), VALUE(24), VALUE(25)

/* clang-format off */
const bt_sudoku_alphabet bt_usual_alphabet = {
    .symbols = ".123456789ABCDEFGHIJKLMNOP",
    .meaning = {
        ['0'] = BT_BLANK, VALUE(1), VALUE(2), VALUE(3), VALUE(4), VALUE(5), VALUE(6), VALUE(7),
        VALUE(8), VALUE(9),
        ['A'] = TEN_UPWARD, ['a'] = TEN_UPWARD,
        ['.'] = BT_BLANK, ['_'] = BT_BLANK, ['x'] = BT_BLANK, ['X'] = BT_BLANK,
        [' '] = BT_SPACE, ['\f'] = BT_SPACE, ['"'] = BT_SPACE, ['\''] = BT_SPACE, ['+'] = BT_SPACE,
        [':'] = BT_SPACE, ['!'] = BT_SPACE, ['='] = BT_SPACE, ['/'] = BT_SPACE, ['`'] = BT_SPACE,
        ['<'] = BT_SPACE, ['>'] = BT_SPACE, ['&'] = BT_SPACE,
        [','] = BT_COMMA, [';'] = BT_SEMICOLON, ['\t'] = BT_TAB, ['|'] = BT_BAR,
        ['['] = BT_OPENER, ['('] = BT_OPENER, ['{'] = BT_OPENER,
        [']'] = BT_CLOSER, [')'] = BT_CLOSER, ['}'] = BT_CLOSER,
        ['\n'] = BT_NEWLINE, ['\r'] = BT_NEWLINE,
    },
};
/* clang-format on */

bool bt_sudoku_alphabet_init(bt_sudoku_alphabet *alphabet, const char *symbols) {
    size_t size = strlen(symbols);
    if (size < BT_SUDOKU_MIN_SIZE || size > BT_SUDOKU_MAX_SIZE)
        return false;
    *alphabet = bt_usual_alphabet;
    alphabet->size = (int)size;
    memcpy(alphabet->symbols + 1, symbols, size + 1);
    for (int byte = 0; byte < 256; byte++)
        if (alphabet->meaning[byte] > BT_BLANK && alphabet->meaning[byte] <= BT_LAST_VALUE)
            alphabet->meaning[byte] = BT_STRAY;
    for (size_t index = 0; index < size; index++) {
        char symbol = symbols[index];
        bool allowed = bt_is_letter(symbol) || bt_is_digit(symbol) || strchr("@$%&*?", symbol);
        if (!allowed || strchr(symbols + index + 1, symbol))
            return false;
        uint8_t meaning = (uint8_t)(BT_BLANK + 1 + index);
        alphabet->meaning[(unsigned char)symbol] = meaning;
        if (bt_is_letter(symbol) && !strchr(symbols, symbol ^ ' '))
            alphabet->meaning[(unsigned char)symbol ^ ' '] = meaning;
    }
    return true;
}

int bt_sudoku_value_of(const bt_sudoku_alphabet *alphabet, char character) {
    int meaning = bt_meaning(bt_alphabet_or_usual(alphabet), character);
    return meaning <= BT_LAST_VALUE ? meaning - BT_BLANK : -1;
}
