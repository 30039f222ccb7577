#include "sudoku/text/alphabet.h"

#include <string.h>

#define DIGIT(value) ['0' + (value)] = BT_BLANK + (value)
#define LETTER(value)                                                                              \
    ['A' + (value)-10] = BT_BLANK + (value), ['a' + (value)-10] = BT_BLANK + (value)

/* clang-format off */
const bt_sudoku_alphabet bt_usual_alphabet = {
    .symbols = ".123456789ABCDEFGHIJKLMNOP",
    .meaning = {
        DIGIT(0), DIGIT(1), DIGIT(2), DIGIT(3), DIGIT(4),
        DIGIT(5), DIGIT(6), DIGIT(7), DIGIT(8), DIGIT(9),
        LETTER(10), LETTER(11), LETTER(12), LETTER(13), LETTER(14), LETTER(15), LETTER(16), LETTER(17),
        LETTER(18), LETTER(19), LETTER(20), LETTER(21), LETTER(22), LETTER(23), LETTER(24), LETTER(25),
        ['.'] = BT_BLANK, ['_'] = BT_BLANK, ['x'] = BT_BLANK, ['X'] = BT_BLANK,
        [' '] = BT_SPACE, ['\f'] = BT_SPACE, ['"'] = BT_SPACE, ['\''] = BT_SPACE, ['+'] = BT_SPACE,
        [':'] = BT_SPACE, ['!'] = BT_SPACE, ['='] = BT_SPACE, ['/'] = BT_SPACE,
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
