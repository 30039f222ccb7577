#include "sudoku/text/words.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

int bt_wide_space(const char *text, const char *end) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (end - text >= 2 && bytes[0] == 0xc2 && bytes[1] == 0xa0)
        return 2;
    if (end - text < 3)
        return 0;
    bool draws_box = bytes[0] == 0xe2 && (bytes[1] == 0x94 || bytes[1] == 0x95) && bytes[2] >= 0x80;
    return draws_box || !memcmp(text, "\xef\xbb\xbf", 3) ? 3 : 0;
}

static void spell(bt_word *word, int value) {
    word->spelled = true;
    word->tally = (bt_tally){.characters = 1, .plain = 1, .blanks = !value, .highest = value};
}

static bool names_a_blank(const bt_word *word) {
    if (word->length == 3)
        return !strncasecmp(word->text, "nan", 3) || !strncasecmp(word->text, "nil", 3);
    return word->length == 4 &&
           (!strncasecmp(word->text, "null", 4) || !strncasecmp(word->text, "none", 4));
}

/* Extends a word such as `1.20e`, which a plus sign has ended, over its exponent. */
static void take_exponent(bt_word *word, const char *end) {
    const char *text = word->text, *sign = text + word->length;
    if (end - sign < 3 || (sign[-1] | ' ') != 'e' || !bt_is_digit(text[0]) ||
        (word->length > 2 && text[1] != '.') || !bt_is_digit(sign[1]) || !bt_is_digit(sign[2]))
        return;
    int exponent = (sign[1] - '0') * 10 + sign[2] - '0';
    int value = text[0] - '0';
    const char *fraction = text + 2;
    if (exponent == 1)
        value = value * 10 + (fraction < sign - 1 ? *fraction++ - '0' : 0);
    while (fraction < sign - 1 && *fraction == '0')
        fraction++;
    word->length += 3;
    word->rounded = exponent >= 15;
    if (exponent <= 1 && fraction >= sign - 1 && value >= 0)
        spell(word, value);
    else
        word->tally.strays++;
}

static const char *tally_word(const bt_row *row, const char *next, bt_tally *result) {
    bt_tally tally = {0};
    for (; next < row->end; next++) {
        int meaning = bt_meaning(row->alphabet, *next);
        if (meaning > BT_LAST_VALUE)
            break;
        if (meaning == BT_STRAY) {
            if (bt_wide_space(next, row->end))
                break;
            bool is_counted = bt_continues_character(*next) && tally.strays;
            tally.strays += !is_counted;
            tally.characters += !is_counted;
            continue;
        }
        tally.characters++;
        tally.blanks += meaning == BT_BLANK;
        tally.plain += meaning == BT_BLANK || bt_is_digit(*next);
        if (meaning - BT_BLANK > tally.highest)
            tally.highest = meaning - BT_BLANK;
    }
    *result = tally;
    return next;
}

bool bt_next_word(bt_words *words, bt_word *word) {
    const bt_row *row = words->row;
    const char *next = words->next;
    for (int skip; next < row->end; next += skip) {
        int meaning = bt_meaning(row->alphabet, *next);
        skip = meaning == BT_STRAY ? bt_wide_space(next, row->end) : meaning > BT_LAST_VALUE;
        if (!skip)
            break;
        if (meaning >= BT_COMMA && meaning <= BT_BAR)
            words->separators[meaning - BT_COMMA]++;
    }
    words->next = next;
    if (next == row->end)
        return false;

    /* A table that is drawn with bars has one before its first field. */
    word->field = words->separators[row->separator - BT_COMMA] - (row->separator == BT_BAR);
    word->text = next;
    word->spelled = word->rounded = false;
    next = tally_word(row, next, &word->tally);
    word->length = (int)(next - word->text);
    if (word->length > 1 && !row->alphabet->size && next < row->end && *next == '+')
        take_exponent(word, row->end);
    else if (!word->tally.plain && names_a_blank(word))
        spell(word, 0);
    words->next = word->text + word->length;
    return true;
}

static void count_word(bt_row *row, const bt_word *word) {
    const bt_tally *tally = &word->tally;
    row->words++;
    row->tally.characters += tally->characters;
    row->tally.plain += tally->plain;
    row->tally.blanks += tally->blanks;
    row->tally.strays += tally->strays;
    if (tally->highest > row->tally.highest)
        row->tally.highest = tally->highest;
    if (tally->characters < row->shortest)
        row->shortest = tally->characters;
    if (tally->characters > row->longest)
        row->longest = tally->characters;
    row->plain_words += tally->plain == tally->characters;
    row->prose_words += tally->characters > 1 && tally->plain * 2 <= tally->characters;
    row->has_rounded_number |= word->rounded;
}

static void choose_layout(bt_row *row) {
    /* Equal words that are no shorter than they are many: the boxes of a row, or whole rows. */
    bool in_groups = row->shortest == row->longest && row->words >= 3 &&
                     row->words <= row->longest && row->words >= row->fields - 1;
    bool fields_are_cells = row->fields >= BT_SUDOKU_MIN_SIZE && row->words <= row->fields &&
                            (row->longest <= 4 || row->words >= row->fields - 1);
    if (fields_are_cells && !in_groups) {
        row->layout = BT_SEPARATED;
        row->width = row->fields;
    } else if (row->longest > 1 && (in_groups || row->words < BT_SUDOKU_MIN_SIZE)) {
        row->layout = BT_PACKED;
        row->width = row->tally.characters;
    } else {
        row->layout = BT_SPACED;
        row->width = row->words;
    }
}

void bt_row_measure(bt_row *row) {
    *row = (bt_row){.alphabet = row->alphabet,
                    .text = row->text,
                    .end = row->end,
                    .line = row->line,
                    .whole_line = row->whole_line,
                    .shortest = INT_MAX,
                    .separator = BT_COMMA,
                    .fields = 1};
    bt_words words = bt_words_of(row), after_last_word = words;
    for (bt_word word; bt_next_word(&words, &word); after_last_word = words)
        count_word(row, &word);
    for (int separator = BT_COMMA; separator <= BT_BAR; separator++) {
        int count = words.separators[separator - BT_COMMA];
        int fields = separator == BT_BAR ? count - 1 : count + 1;
        if (fields > row->fields) {
            row->separator = separator;
            row->fields = fields;
            row->last_field_empty =
                separator != BT_BAR && count > after_last_word.separators[separator - BT_COMMA];
        }
    }
    choose_layout(row);
}

bool bt_row_is_ruler(const bt_row *row) {
    if (bt_row_is_bare(row))
        return row->layout != BT_SEPARATED || row->width > BT_WIDEST_ROW;
    if (row->tally.highest)
        return false;
    int strokes = 0, underscores = 0, characters = row->tally.characters;
    for (const char *next = row->text; next < row->end; next++) {
        strokes += *next == '-' || *next == '=' || *next == '~' || *next == '*';
        underscores += *next == '_';
    }
    /* Underscores are blanks if they could be a row or a grid. */
    if (underscores == characters && row->longest > 1)
        return characters > 12 ? !bt_sudoku_size_for(characters) : characters == 11;
    return strokes > row->tally.blanks;
}

bool bt_row_is_prose(const bt_row *row) {
    /* A spreadsheet pads a title with empty fields too. */
    bool has_values = row->layout == BT_SEPARATED && row->plain_words > 1;
    int empty_fields = has_values ? row->fields - row->words : 0;
    int cells = row->plain_words + empty_fields, others = row->words - row->plain_words;
    return row->prose_words && bt_row_is_dirty(row) && (cells < 6 || cells < 3 * others) &&
           (row->layout != BT_PACKED || row->words > 1 || row->tally.strays > 1 ||
            row->tally.plain < 3);
}

int bt_sudoku_size_for(int cells) {
    int size = BT_SUDOKU_MIN_SIZE;
    while (size < BT_SUDOKU_MAX_SIZE && size * size < cells)
        size++;
    return size * size == cells ? size : 0;
}
