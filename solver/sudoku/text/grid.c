/* A grid is as high as most of its rows are wide. The work here is to find where it starts and
 * ends, so that a missing, extra or damaged row is reported and shifts no later grid. */
#include "sudoku/text/grid.h"

#include <limits.h>
#include <stdlib.h>

#include "sudoku/text/line.h"

enum {
    MAX_ROWS = 2 * BT_WIDEST_ROW + 2,
    VOTERS = 5,         /* The rows that decide a grid's width. */
    LONGEST_NUMBER = 7, /* In a title. */
    RULER_GAP = 1,
    EMPTY_LINE_GAP = 2,
};

/* The rows up to the next title or one-line puzzle, scanned as they are needed. */
typedef struct {
    bt_scanner *scanner;
    int count, size;
    bool closed;
    bool labelled; /* Each row starts with its name. */
    bt_row rows[MAX_ROWS];
    int gaps[MAX_ROWS]; /* The sum of those before each row. */
    bt_position after[MAX_ROWS];
} block;

static void drop_label(bt_row *row) {
    bt_words words = bt_words_of(row);
    bt_word label;
    if (!bt_next_word(&words, &label))
        return;
    bool separator_follows = words.next < row->end && row->separator != BT_BAR &&
                             bt_meaning(row->alphabet, *words.next) == row->separator;
    row->text = words.next + separator_follows;
    bt_row_measure(row);
}

static const bt_row *row_at(block *grid, int index) {
    for (int gap = 0; index >= grid->count && !grid->closed;) {
        bt_row *row = &grid->rows[grid->count];
        bt_piece piece = bt_scan(grid->scanner, row);
        gap += piece == BT_PIECE_GAP ? EMPTY_LINE_GAP : piece == BT_PIECE_RULER ? RULER_GAP : 0;
        if (piece == BT_PIECE_GAP || piece == BT_PIECE_RULER || piece == BT_PIECE_FILLER)
            continue;
        if (piece == BT_PIECE_ROW && grid->labelled)
            drop_label(row);
        grid->closed = piece != BT_PIECE_ROW || bt_row_is_prose(row) || bt_row_is_puzzle(row);
        if (grid->closed)
            break;
        grid->gaps[grid->count] = gap;
        grid->after[grid->count++] = grid->scanner->at;
        grid->closed = grid->count == MAX_ROWS;
        gap = 0;
    }
    return index < grid->count ? &grid->rows[index] : NULL;
}

static bool is_narrow(const block *grid, const bt_row *row) {
    return row->width * 2 <= grid->size;
}

/* How strongly the text is divided before a row; INT_MAX if no row of a grid seems to be there. */
static int break_before(block *grid, int index) {
    const bt_row *row = row_at(grid, index);
    if (!row || bt_row_is_bare(row) || bt_row_is_dirty(row) || is_narrow(grid, row))
        return INT_MAX;
    return grid->gaps[index];
}

/* The first character of a row's word with this index, if it is the whole word; else 0. */
static char label_at(const bt_row *row, int index) {
    bt_word word = {0};
    for (bt_words words = bt_words_of(row); index >= 0; index--)
        if (!bt_next_word(&words, &word))
            return 0;
    return (char)(word.length == 1 ? word.text[0] : 0);
}

static bool counts_up(char first, char second, char third) {
    return (first == '0' || first == '1' || (first | ' ') == 'a') && second == first + 1 &&
           third == first + 2;
}

/* Whether the row may name the columns: 0 1 2, 1 2 3 or A B C. */
static bool is_heading(const bt_row *row) {
    return row->words >= BT_SUDOKU_MIN_SIZE && row->longest <= 2 &&
           counts_up(label_at(row, 0), label_at(row, 1), label_at(row, 2));
}

/* Under a heading, first words that count up are names: as values they would clash in a box. */
static void drop_labels(block *grid) {
    if (!is_heading(grid->rows) || !row_at(grid, BT_SUDOKU_MIN_SIZE) ||
        grid->rows[1].width != grid->rows[0].words + 1 ||
        !counts_up(label_at(&grid->rows[1], 0), label_at(&grid->rows[2], 0),
                   label_at(&grid->rows[3], 0)))
        return;
    grid->labelled = true;
    for (int index = 1; index < grid->count; index++)
        drop_label(&grid->rows[index]);
}

/* The width that most of the first rows share, or 0 if no two do. */
static int common_width(block *grid) {
    int width = 0, most = 1;
    for (int index = 0; index < VOTERS && row_at(grid, index); index++) {
        int votes = 0;
        for (int other = 0; other <= index; other++)
            votes += grid->rows[other].width == grid->rows[index].width;
        if (votes > most) {
            most = votes;
            width = grid->rows[index].width;
        }
    }
    return width;
}

/* Whether every row ends with a spare separator, which makes a usual size look one wider. */
static bool has_spare_column(block *grid, int width) {
    int size = width - 1;
    if (size != 4 && size != 6 && size != 9 && size != 12 && size != 16 && size != 25)
        return false;
    for (int index = 0; index < size && row_at(grid, index); index++)
        if (grid->rows[index].width == width && !grid->rows[index].last_field_empty)
            return false;
    const bt_row *last = row_at(grid, size);
    return !last || last->width != width || grid->gaps[size] || bt_row_is_bare(last) ||
           row_at(grid, width);
}

static bool repeats_a_value(const bt_row *row) {
    uint32_t seen = 0;
    for (const char *next = row->text; next < row->end; next++) {
        int value = bt_sudoku_value_of(row->alphabet, *next);
        if (value > 0 && seen >> value & 1)
            return true;
        seen |= value > 0 ? 1U << value : 0;
    }
    return false;
}

/* Whether a row of 16 or 25 cells is a whole 4×4 or 5×5 puzzle, and no row of a large one. */
static bool is_small_puzzle(block *grid) {
    int width = grid->rows->width, size = bt_sudoku_size_for(width);
    if (!size || bt_row_is_bare(grid->rows))
        return false;
    int index = 0, small = 0, large = 0;
    for (; index < width && row_at(grid, index) && grid->rows[index].width == width; index++) {
        const bt_row *row = &grid->rows[index];
        bool numbers = row->layout != BT_PACKED && row->longest > 1;
        large += row->tally.highest > size || numbers;
        small += row->tally.highest <= size && !numbers && repeats_a_value(row);
        if (small > large)
            return true;
    }
    return !large && (common_width(grid) != width || !row_at(grid, width - 1));
}

/* A row that starts no grid is a title if it has the look of one: a date, a name, a number. */
static bool is_lone_title(const bt_row *row, bool may_be_numbered) {
    const bt_tally *tally = &row->tally;
    if (tally->plain < tally->characters && bt_row_is_dirty(row))
        return row->longest < 12 || tally->plain * 8 < tally->characters * 7;
    bool is_number =
        row->words < BT_SUDOKU_MIN_SIZE && tally->characters <= LONGEST_NUMBER && *row->text != '.';
    return bt_row_is_bare(row) || (is_number && (may_be_numbered || !row->whole_line));
}

/* Whether the first row is no part of the grid: it is nothing like one of its rows, or it is odd
 * and the grid is whole without it. */
static bool stands_above(block *grid, int width) {
    const bt_row *first = grid->rows;
    int size = grid->size, start = 1;
    if (abs(first->width - size) > 2 && is_lone_title(first, true))
        return true;
    while (first->width != width && grid->rows[start].width != width)
        start++;
    return (first->width != width || bt_row_is_dirty(first) || is_heading(first)) &&
           !break_before(grid, size) && row_at(grid, start + size - 1) &&
           break_before(grid, start + size);
}

static bt_sudoku_record_kind read_lone_row(const bt_row *row, bool may_be_numbered,
                                           bt_sudoku_record *record) {
    return is_lone_title(row, may_be_numbered) ? BT_RECORD_NONE : bt_read_line(row, -1, record);
}

/* Spreadsheets save the empty rows around a grid just like those in it. Returns how many of the
 * first rows are above the grid, or -1 if there are several ways to read them. */
static int count_spare_rows(block *grid) {
    int bare = 0, spare = 0, readings = 0;
    while (bare < grid->size && row_at(grid, bare) && bt_row_is_bare(&grid->rows[bare]))
        bare++;
    if (!bare || bare == grid->size || !row_at(grid, bare))
        return bare;
    for (int start = 0; start <= bare && row_at(grid, start + grid->size - 1); start++)
        if (break_before(grid, start + grid->size) && (!start || !grid->gaps[grid->size])) {
            readings++;
            spare = start;
        }
    return readings > 1 ? -1 : spare;
}

/* How many rows belong to the grid, which is its size unless some are missing or extra. */
static int count_rows(block *grid) {
    int size = grid->size, count = 1, widest = 0, period = size;
    if (grid->labelled)
        return row_at(grid, size) ? size : grid->count - 1;
    for (; count < size && row_at(grid, count); count++) {
        if (grid->gaps[count] && (!widest || grid->gaps[count] >= grid->gaps[widest]))
            widest = count;
        if (grid->gaps[count] && period == size)
            period = count;
    }
    if (count < size)
        return count;
    /* Gaps between bands come at even steps. Any other may be the end of a short grid. */
    bool banded = size % period == 0;
    for (int index = 1; index < size && widest; index++)
        banded &= grid->gaps[index] == (index % period ? 0 : grid->gaps[period]);
    int following = break_before(grid, size);
    if (widest && !banded && grid->gaps[widest] > following) {
        bool is_one_too_long =
            grid->gaps[widest] == RULER_GAP && break_before(grid, size + 1) > RULER_GAP;
        return is_one_too_long ? size + 1 : widest;
    }
    if (following)
        return size;
    /* Rows that follow at once must be another grid. */
    while (count < size + period && row_at(grid, count) && !grid->gaps[count])
        count++;
    return count < size + period ? count : size;
}

/* Reads the first `*used` rows. */
static bt_sudoku_record_kind read_block(block *grid, bool has_records, int *used,
                                        bt_sudoku_record *record) {
    const bt_row *first = grid->rows;
    if (is_small_puzzle(grid))
        return bt_read_line(first, -1, record);
    drop_labels(grid);
    int width = common_width(grid);
    if (width < BT_SUDOKU_MIN_SIZE || width > BT_WIDEST_ROW)
        return read_lone_row(first, !has_records, record);
    int size = grid->size = width - has_spare_column(grid, width);

    int spare = count_spare_rows(grid);
    if (spare < 0) {
        *used = size;
        while (*used < grid->count && bt_row_is_bare(&grid->rows[*used - size]))
            ++*used;
        return bt_refuse(record, first->line,
                         "starts a grid with empty rows both above and below, so it is unclear "
                         "which belong to it. Remove the spare ones, or put a 0 in its own.");
    }
    if (spare) {
        *used = spare;
        return BT_RECORD_NONE;
    }
    if (!grid->labelled && stands_above(grid, width))
        return is_heading(first) || bt_row_is_dirty(first) ? BT_RECORD_NONE
                                                           : read_lone_row(first, true, record);
    int skipped = grid->labelled, count = count_rows(grid);
    *used = skipped + count;
    if (size > BT_SUDOKU_MAX_SIZE)
        return bt_refuse(record, first->line, "starts a grid %d cells wide; the largest is %dx%d.",
                         size, BT_SUDOKU_MAX_SIZE, BT_SUDOKU_MAX_SIZE);
    if (count == 1)
        return bt_read_line(first, -1, record);
    if (count != size)
        return bt_refuse(record, first->line,
                         "starts a grid of %d rows, but they are %d cells wide.", count, size);
    return bt_read_cells(first + skipped, size, size, record);
}

bt_sudoku_record_kind bt_read_grid(bt_scanner *scanner, const bt_row *first, bool has_records,
                                   bt_sudoku_record *record) {
    block grid;
    grid.scanner = scanner;
    grid.count = 1;
    grid.size = grid.gaps[0] = 0;
    grid.closed = grid.labelled = false;
    grid.rows[0] = *first;
    grid.after[0] = scanner->at;
    int used = 1;
    bt_sudoku_record_kind kind = read_block(&grid, has_records, &used, record);
    scanner->at = grid.after[used - 1];
    return kind;
}
