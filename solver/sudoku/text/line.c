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
                        (length > 64 && (tally->blanks * 4 >= length ||
                                         (tally->highest <= 9 && tally->plain > 1))) ||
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
    if (header->fields < 2 || header->words < 2 || header->plain_words)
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

/* What the words of a line offer as its puzzle. A word that is absent has no text. */
typedef struct {
    bt_word best, named;
    word_role role; /* Of the best. */
    bool tied;
    const char *split; /* The one character between two halves of a classic puzzle. */
    int split_cells;
} offers;

static void consider(offers *found, const bt_word *word) {
    word_role role = role_of(word);
    /* Beside a puzzle, a field of half its length is something else, whatever it looks like. */
    bool outsized = word->length * 2 <= found->best.length &&
                    !(role == DAMAGED_GRID && found->role == FULL_GRID);
    bool outsizes = word->length >= found->best.length * 2 &&
                    !(role == FULL_GRID && found->role == DAMAGED_GRID);
    if (role == OTHER_FIELD || outsized)
        return;
    if (role > found->role || outsizes) {
        found->best = *word;
        found->role = role;
        found->tied = false;
    } else {
        found->tied |= role == found->role && role == OPEN_GRID;
    }
}

/* Whether a slip of a space or a comma has made these two words of one puzzle. */
static bool are_halves(const bt_word *left, const bt_word *right) {
    int cells = left->tally.plain + right->tally.plain;
    bool may_have_id = left->length < 8 || right->length < 8;
    return left->text && left->text + left->length + 1 == right->text &&
           cells == left->length + right->length && (cells == 80 || (cells == 81 && !may_have_id));
}

static offers collect_offers(const bt_row *row, int puzzle_field) {
    offers found = {0};
    bt_words words = bt_words_of(row);
    for (bt_word word, previous = {0}; bt_next_word(&words, &word); previous = word) {
        consider(&found, &word);
        if (word.field == puzzle_field && word.length > found.named.length)
            found.named = word;
        if (are_halves(&previous, &word)) {
            found.split = word.text - 1;
            found.split_cells = previous.length + word.length;
        }
    }
    return found;
}

/* A slash ends a word, but the quote goes on over it, as in n/a. */
static bt_sudoku_record_kind refuse_field(const bt_row *row, const bt_word *word, int field,
                                          bt_sudoku_record *record) {
    const char *text = word->text ? word->text : row->end, *end = text + word->length;
    while (end < row->end && (*end == '/' || bt_meaning(row->alphabet, *end) <= BT_LAST_VALUE))
        end++;
    return bt_refuse(record, row->line,
                     "has '%.*s' in column %d, where the header promises a puzzle.",
                     bt_quotable(text, (int)(end - text)), text, field + 1);
}

bt_sudoku_record_kind bt_read_line(const bt_row *row, int puzzle_field, bt_sudoku_record *record) {
    if (is_spread_out(row))
        return read_whole_row(row, record);
    offers found = collect_offers(row, puzzle_field);
    if (found.split && (found.role != OPEN_GRID || found.best.length < 81))
        return bt_refuse(
            record, row->line,
            "has %d cells and a stray '%c' among them; a 9x9 puzzle is 81 digits and blanks.",
            found.split_cells, *found.split);
    if (found.role == OPEN_GRID && !found.tied)
        return read_word(row, &found.best, record);
    if (role_of(&found.named) != OTHER_FIELD)
        return read_word(row, &found.named, record);
    if (row->has_rounded_number)
        return bt_refuse(record, row->line,
                         "has a number like 8.2E+80: a spreadsheet has rounded the puzzle. Export "
                         "it again with the column formatted as text.");
    if (puzzle_field >= 0)
        return refuse_field(row, &found.named, puzzle_field, record);
    if (found.tied)
        return bt_refuse(record, row->line,
                         "has several grids with blanks. Put each on its own line, or add a header "
                         "that names one column \"puzzle\".");
    return found.best.text ? read_word(row, &found.best, record) : read_whole_row(row, record);
}
