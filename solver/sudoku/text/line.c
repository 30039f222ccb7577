#include "sudoku/text/line.h"

#include <string.h>
#include <strings.h>

/* What a word may be, from the least likely to be the line's puzzle to the most. */
typedef enum { OTHER_FIELD, FULL_GRID, DAMAGED_GRID, OPEN_GRID } word_role;

/* The size of the grid whose pencil marks take this many characters, or 0. */
static int size_for_marks(int characters) {
    for (int size = BT_SUDOKU_MIN_SIZE; size <= BT_SUDOKU_MAX_SIZE; size++)
        if (size * size * size == characters)
            return size;
    return 0;
}

static word_role role_of(const bt_word *word) {
    const bt_tally *tally = &word->tally;
    int length = tally->characters;
    if (length < BT_SUDOKU_MIN_SIZE * BT_SUDOKU_MIN_SIZE)
        return OTHER_FIELD;
    int size = bt_sudoku_size_for(length);
    size = size ? size : size_for_marks(length);
    if (size && !tally->strays && tally->highest <= size)
        return tally->blanks ? OPEN_GRID : FULL_GRID;
    /* Hashes and names have more letters than a puzzle with a slip in it. */
    bool mostly_cells = tally->plain * 8 >= length * 7 || length == 81 ||
                        (length > 64 && (tally->blanks * 4 >= length || tally->highest <= 9)) ||
                        (length > 128 && tally->strays * 8 <= length);
    return length > BT_WIDEST_ROW && mostly_cells ? DAMAGED_GRID : OTHER_FIELD;
}

/* Whether the row's own cells, rather than one of its words, would be the puzzle. */
static bool is_spread_out(const bt_row *row) {
    if (row->layout == BT_PACKED)
        return row->words > 2 && row->shortest == row->longest && row->longest <= BT_WIDEST_ROW;
    return row->width > BT_WIDEST_ROW && row->longest <= BT_WIDEST_ROW;
}

bool bt_row_is_puzzle(const bt_row *row) {
    if (row->has_rounded_number)
        return true;
    if (is_spread_out(row))
        return row->width > BT_WIDEST_ROW && !bt_row_is_prose(row);
    /* A lone word of 16 or 25 cells may also be a row; the rows around it decide. */
    if (row->longest < 16 || (row->words == 1 && row->longest <= BT_WIDEST_ROW))
        return false;
    bt_words words = bt_words_of(row);
    for (bt_word word; bt_next_word(&words, &word);)
        if (role_of(&word) != OTHER_FIELD)
            return true;
    return row->layout == BT_PACKED && row->tally.plain > 2 * BT_WIDEST_ROW;
}

int bt_puzzle_field_of(const bt_row *header) {
    static const char *const names[] = {"puzzle",   "puzzles",   "quiz",    "quizzes",
                                        "question", "questions", "problem", "givens"};
    if (header->fields < 2 || header->plain_words)
        return -1;
    bt_words words = bt_words_of(header);
    int field = -1, previous_field = -1;
    for (bt_word word; bt_next_word(&words, &word); previous_field = word.field) {
        if (word.field == previous_field) {
            field = field == word.field ? -1 : field;
            continue;
        }
        for (size_t index = 0; field < 0 && index < sizeof names / sizeof *names; index++)
            if (strlen(names[index]) == (size_t)word.length &&
                !strncasecmp(word.text, names[index], (size_t)word.length))
                field = word.field;
    }
    return field;
}

static bt_sudoku_record_kind refuse_count(const bt_row *row, int cells, bt_sudoku_record *record) {
    bt_words words = bt_words_of(row);
    for (bt_word word; bt_next_word(&words, &word);)
        for (int index = 0; word.tally.strays && index < word.length; index++)
            if (bt_meaning(row->alphabet, word.text[index]) == BT_STRAY)
                return bt_refuse(record, row->line,
                                 "has %d cells and a stray character, at '%.*s'; a 9x9 puzzle is "
                                 "81 digits and blanks.",
                                 cells - (row->layout == BT_PACKED ? row->tally.strays : 1),
                                 bt_quotable(word.text + index, word.length - index),
                                 word.text + index);
    return bt_refuse(record, row->line,
                     "has %d cell%s; a 9x9 puzzle has 81, and other sizes a square number from 16 "
                     "to 625.",
                     cells, cells == 1 ? "" : "s");
}

static bt_sudoku_record_kind read_whole_row(const bt_row *row, bt_sudoku_record *record) {
    int cells = row->width;
    if (row->layout == BT_SEPARATED && row->last_field_empty &&
        (row->words == cells - 1 || !bt_sudoku_size_for(cells)))
        cells--;
    int size = bt_sudoku_size_for(cells);
    if (size)
        return bt_read_cells(row, 1, size, record);
    if (row->words == 1 && cells > 64 && size_for_marks(cells))
        return bt_read_mark_string(row, size_for_marks(cells), record);
    bool words_are_groups = row->shortest > 1 && row->longest > 2 && row->words <= BT_WIDEST_ROW;
    return refuse_count(row, words_are_groups ? row->tally.characters : cells, record);
}

static bt_sudoku_record_kind read_word(const bt_row *row, const bt_word *word,
                                       bt_sudoku_record *record) {
    bt_row alone = *row;
    alone.text = word->text;
    alone.end = word->text + word->length;
    bt_row_measure(&alone);
    return read_whole_row(&alone, record);
}

bt_sudoku_record_kind bt_read_line(const bt_row *row, int puzzle_field, bt_sudoku_record *record) {
    if (is_spread_out(row))
        return read_whole_row(row, record);
    /* One slip of a space or a comma makes two words of a puzzle. */
    if (row->words == 2 && row->plain_words == 2 && row->tally.characters == 80)
        return refuse_count(row, row->tally.characters, record);
    bt_word best = {0}, named = {0};
    word_role best_role = OTHER_FIELD;
    bool tied = false;
    bt_words words = bt_words_of(row);
    for (bt_word word; bt_next_word(&words, &word);) {
        word_role role = role_of(&word);
        if (word.field == puzzle_field && word.length > named.length)
            named = word;
        /* A field of half the length is something else, whatever it looks like. */
        if (role == OTHER_FIELD || word.length * 2 <= best.length)
            continue;
        if (role > best_role || word.length >= best.length * 2) {
            best = word;
            best_role = role;
            tied = false;
        } else {
            tied |= role == best_role && role == OPEN_GRID;
        }
    }
    if (best_role == OPEN_GRID && !tied)
        return read_word(row, &best, record);
    if (named.text && role_of(&named) != OTHER_FIELD)
        return read_word(row, &named, record);
    if (row->has_rounded_number)
        return bt_refuse(record, row->line,
                         "has a number like 8.2E+80: a spreadsheet has rounded the puzzle. Export "
                         "it again with the column formatted as text.");
    if (puzzle_field >= 0)
        return bt_refuse(
            record, row->line, "has '%.*s' in column %d, where the header promises a puzzle.",
            bt_quotable(named.text, named.length), named.text ? named.text : "", puzzle_field + 1);
    if (tied)
        return bt_refuse(record, row->line,
                         "has several grids with blanks. Put each on its own line, or add a header "
                         "that names one column \"puzzle\".");
    return best.text ? read_word(row, &best, record) : read_whole_row(row, record);
}
