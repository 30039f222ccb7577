#include "sudoku/text/plain.h"

enum { SIDE = 9, LONGEST_OTHER_FIELD = 32, LONGEST_LINE = 1024 };

void bt_read_plain(const char *text, bt_sudoku *puzzle) {
    bt_sudoku_init(puzzle, SIDE);
    for (int offset = 0; offset < BT_PLAIN_CELLS; offset += BT_CHUNK) {
        int start = offset + BT_CHUNK > BT_PLAIN_CELLS ? BT_PLAIN_CELLS - BT_CHUNK : offset;
        bt_chunk symbols = bt_chunk_load(text + start);
        bt_chunk values = (symbols - '0') & (bt_chunk)(symbols != '.');
        memcpy(puzzle->cells + start, &values, BT_CHUNK);
    }
}

static bool has_blank(const char *plain) {
    bt_chunk blanks = (bt_chunk)(bt_chunk_load(plain + BT_PLAIN_CELLS - BT_CHUNK) <= '0');
    for (int offset = 0; offset + BT_CHUNK < BT_PLAIN_CELLS; offset += BT_CHUNK)
        blanks |= (bt_chunk)(bt_chunk_load(plain + offset) <= '0');
    return bt_chunk_any(blanks);
}

static bool is_in_word(char character) {
    return bt_meaning(&bt_usual_alphabet, character) <= BT_LAST_VALUE;
}

/* One plain word with blanks, beside any solved grids and short fields. */
static bt_sudoku_record_kind read_fields(bt_sudoku_reader *reader, bt_sudoku_record *record) {
    const char *next = reader->next, *puzzle = NULL;
    const char *end = reader->end - next > LONGEST_LINE ? next + LONGEST_LINE : reader->end;
    while (next < end && bt_meaning(&bt_usual_alphabet, *next) < BT_OPENER) {
        const char *word = next;
        if (*next == '#' || *next == '/')
            return BT_RECORD_NONE;
        if (!is_in_word(*next)) {
            next++;
        } else if (end - next > BT_PLAIN_CELLS && !is_in_word(next[BT_PLAIN_CELLS]) &&
                   bt_is_plain(next)) {
            bool is_open = has_blank(word);
            if (is_open && puzzle)
                return BT_RECORD_NONE;
            puzzle = is_open ? word : puzzle;
            next += BT_PLAIN_CELLS;
        } else {
            while (next < end && is_in_word(*next) && *next != '#')
                next++;
            if (next - word > LONGEST_OTHER_FIELD)
                return BT_RECORD_NONE;
        }
    }
    int line_end = bt_line_end_length(next, end);
    if (!puzzle || !line_end)
        return BT_RECORD_NONE;
    record->text = puzzle;
    record->length = BT_PLAIN_CELLS;
    record->line = ++reader->lines_read;
    reader->next = next + line_end;
    return BT_RECORD_PLAIN;
}

/* Copies nine lines of nine plain characters into `plain`, and returns what follows, or NULL. */
static const char *gather_rows(const char *next, const char *end, char plain[BT_PLAIN_CELLS]) {
    int line_end = end - next > SIDE ? bt_line_end_length(next + SIDE, end) : 0;
    if (!line_end || end - next < SIDE * (SIDE + line_end))
        return NULL;
    for (int row = 0; row < SIDE; row++, next += SIDE + line_end) {
        if (bt_line_end_length(next + SIDE, end) != line_end)
            return NULL;
        memcpy(plain + row * SIDE, next, SIDE);
    }
    return bt_is_plain(plain) ? next : NULL;
}

/* What follows an empty line or a title such as "Grid 01" at `next`, or NULL if neither is there.
 */
static const char *skip_title(const char *next, const char *end) {
    const char *start = next;
    bool is_prose = false;
    for (; next < end && next - start < 15 && bt_is_letter(*next) && (*next | ' ') != 'x'; next++)
        is_prose |= bt_meaning(&bt_usual_alphabet, *next) == BT_STRAY;
    if (is_prose && next - start > 1 && next < end && *next == ' ')
        for (const char *space = next++; next < end && next - space < 15 && bt_is_digit(*next);)
            next++;
    int line_end = bt_line_end_length(next, end);
    return line_end && (next == start || (is_prose && next - start > 2)) ? next + line_end : NULL;
}

static bt_sudoku_record_kind read_nine_rows(bt_sudoku_reader *reader, bt_sudoku_record *record) {
    char plain[BT_PLAIN_CELLS], following[BT_PLAIN_CELLS];
    const char *first = skip_title(reader->next, reader->end);
    const char *after = gather_rows(first ? first : reader->next, reader->end, plain);
    if (!after || !(skip_title(after, reader->end) || gather_rows(after, reader->end, following)))
        return BT_RECORD_NONE;
    bt_read_plain(plain, &record->puzzle);
    record->line = reader->lines_read + (first ? 2 : 1);
    reader->lines_read = record->line + SIDE - 1;
    reader->next = after;
    return BT_RECORD_PUZZLE;
}

bt_sudoku_record_kind bt_read_common_layout(bt_sudoku_reader *reader, bt_sudoku_record *record) {
    bt_sudoku_record_kind kind =
        reader->header_fields ? BT_RECORD_NONE : read_nine_rows(reader, record);
    return kind != BT_RECORD_NONE ? kind : read_fields(reader, record);
}
