#include "backtrack/sudoku_reader.h"

#include <stdio.h>

#include "sudoku/text/grid.h"
#include "sudoku/text/line.h"
#include "sudoku/text/pattern.h"
#include "sudoku/text/plain.h"

static bt_sudoku_record_kind check_size(const bt_sudoku_reader *reader, bt_sudoku_record *record) {
    int size = record->puzzle.size;
    if (reader->alphabet && size != reader->alphabet->size)
        return bt_refuse(record, record->line, "starts a %dx%d grid, but there are %d symbols.",
                         size, size, reader->alphabet->size);
    if (record->puzzle.box_height == 1 && !reader->prime_sizes)
        return bt_refuse(record, record->line,
                         "starts %d cells, and a %dx%d grid has no boxes. A 9x9 puzzle has 81 "
                         "cells; a jigsaw needs its regions.",
                         size * size, size, size);
    return BT_RECORD_PUZZLE;
}

/* Returns BT_RECORD_NONE for a header or a title. */
static bt_sudoku_record_kind read_row(bt_sudoku_reader *reader, bt_scanner *scanner,
                                      const bt_row *row, bt_sudoku_record *record) {
    if (memchr(row->text, 0, (size_t)(row->end - row->text)))
        return bt_refuse(record, row->line, "has a NUL byte. Save the text as UTF-8, not UTF-16.");
    int puzzle_field = row->fields == reader->header_fields ? reader->puzzle_field : -1;
    if (bt_row_is_puzzle(row)) {
        bool remark_follows = scanner->at.next == row->end && scanner->at.mid_line;
        if (remark_follows)
            bt_scan_past_line(scanner);
        return bt_read_line(row, puzzle_field, record);
    }
    int named_field = bt_puzzle_field_of(row);
    if (named_field >= 0) {
        reader->header_fields = row->fields;
        reader->puzzle_field = named_field;
        return BT_RECORD_NONE;
    }
    if (puzzle_field >= 0 && row->whole_line && !bt_row_is_bare(row))
        return bt_read_line(row, puzzle_field, record);
    bt_sudoku_record_kind kind = bt_row_is_prose(row)
                                     ? BT_RECORD_NONE
                                     : bt_read_grid(scanner, row, reader->has_records, record);
    /* In a table, what looks like a title is a row that has lost its puzzle. */
    if (kind == BT_RECORD_NONE && reader->header_fields && row->whole_line && !bt_row_is_bare(row))
        return bt_refuse(record, row->line, "has %d field%s and no puzzle; the header has %d.",
                         row->fields, row->fields == 1 ? "" : "s", reader->header_fields);
    return kind;
}

/* Reads one record or skips one thing that is none. Returns false if that needs more text. */
static bool step(bt_sudoku_reader *reader, bt_sudoku_record *record, bt_sudoku_record_kind *kind) {
    /* Looking no further than a caller must provide makes the result the same for any chunks. */
    bool view_is_full = reader->end - reader->next >= BT_SUDOKU_MAX_RECORD;
    bool may_wait = !view_is_full && !reader->at_end;
    bt_scanner scanner = {
        .alphabet = bt_alphabet_or_usual(reader->alphabet),
        .at = {reader->next, reader->lines_read, reader->mid_line, reader->in_list},
        .end = view_is_full ? reader->next + BT_SUDOKU_MAX_RECORD : reader->end,
    };
    if (view_is_full && scanner.end[-1] == '\r')
        scanner.end--;
    bt_row row;
    bool discarding = reader->discarding_line && !bt_scan_past_line(&scanner);
    bt_piece piece = reader->discarding_line ? BT_PIECE_FILLER : bt_scan(&scanner, &row);
    if (may_wait && scanner.saw_end)
        return false;

    record->line = reader->lines_read + 1;
    if (piece == BT_PIECE_END) {
        scanner.at.next = scanner.end;
    } else if (view_is_full && !reader->discarding_line && row.end == scanner.end) {
        discarding = true;
        *kind = bt_refuse(record, record->line, "is longer than the %d KiB that a record may be.",
                          BT_SUDOKU_MAX_RECORD / 1024);
    } else if (piece == BT_PIECE_OBJECT) {
        record->text = row.text;
        record->length = (size_t)(row.end - row.text);
        *kind = BT_RECORD_JSON;
    } else if (piece == BT_PIECE_ROW) {
        *kind = read_row(reader, &scanner, &row, record);
    }
    if (may_wait && scanner.saw_end)
        return false;
    reader->next = scanner.at.next;
    reader->lines_read = scanner.at.lines_read;
    reader->mid_line = scanner.at.mid_line;
    reader->in_list = scanner.at.in_list;
    reader->discarding_line = discarding;
    return true;
}

static bool may_take_short_cut(const bt_sudoku_reader *reader) {
    return !reader->in_list && !reader->discarding_line && !reader->alphabet;
}

/* Not inlined, so that a plain line does not pay for its stack frame. */
static __attribute__((noinline)) bt_sudoku_record_kind read_any(bt_sudoku_reader *reader,
                                                                bt_sudoku_record *record) {
    const char *start = reader->next;
    uint64_t line = reader->lines_read;
    bool mid_line = reader->mid_line,
         may_learn = may_take_short_cut(reader) && !reader->header_fields;
    if (may_learn && bt_read_by_pattern(reader, record))
        return BT_RECORD_PUZZLE;
    bt_sudoku_record_kind kind = BT_RECORD_NONE;
    while (kind == BT_RECORD_NONE && reader->next < reader->end) {
        if (!reader->mid_line && may_take_short_cut(reader))
            kind = bt_read_common_layout(reader, record);
        may_learn &= kind == BT_RECORD_NONE;
        if (kind == BT_RECORD_NONE && !step(reader, record, &kind))
            return BT_RECORD_NONE;
    }
    reader->has_records |= kind != BT_RECORD_NONE;
    if (kind != BT_RECORD_PUZZLE)
        return kind;
    if (may_learn && may_take_short_cut(reader) && reader->mid_line == mid_line)
        bt_learn_pattern(reader, start, line, record);
    return check_size(reader, record);
}

bt_sudoku_record_kind bt_sudoku_read(bt_sudoku_reader *reader, bt_sudoku_record *record) {
    const char *text = reader->next;
    int line_end = reader->end - text > BT_PLAIN_CELLS
                       ? bt_line_end_length(text + BT_PLAIN_CELLS, reader->end)
                       : 0;
    if (!line_end || reader->mid_line || !may_take_short_cut(reader) || !bt_is_plain(text))
        return read_any(reader, record);
    record->text = text;
    record->length = BT_PLAIN_CELLS;
    record->line = ++reader->lines_read;
    reader->next = text + BT_PLAIN_CELLS + line_end;
    reader->has_records = true;
    return BT_RECORD_PLAIN;
}

/* Says what a text without a record holds instead. */
static void explain_absence(const char *text, size_t length, const bt_sudoku_alphabet *alphabet,
                            bt_sudoku_record *record) {
    size_t cells = 0;
    for (size_t index = 0; index < length; index++)
        cells += bt_sudoku_value_of(alphabet, text[index]) >= 0 &&
                 (alphabet || !bt_is_letter(text[index]));
    snprintf(
        record->reason, sizeof record->reason,
        "The text has no grid, and %zu cell%s in all. A 9x9 puzzle is 81 digits and blanks, on "
        "one line or on nine.",
        cells, cells == 1 ? "" : "s");
}

static bool read_only_record(bt_sudoku_reader *reader, bt_sudoku *puzzle,
                             bt_sudoku_record *record) {
    const char *text = reader->next;
    bt_sudoku_record_kind kind = bt_sudoku_read(reader, record);
    if (kind == BT_RECORD_PLAIN)
        bt_read_plain(record->text, puzzle);
    else if (kind == BT_RECORD_PUZZLE)
        *puzzle = record->puzzle;
    else if (kind == BT_RECORD_JSON)
        bt_refuse(record, record->line, "starts a JSON object where a grid should be.");
    else if (kind == BT_RECORD_NONE)
        explain_absence(text, (size_t)(reader->end - text), reader->alphabet, record);
    if (kind != BT_RECORD_PLAIN && kind != BT_RECORD_PUZZLE)
        return false;

    kind = bt_sudoku_read(reader, record);
    if (kind != BT_RECORD_NONE && kind != BT_RECORD_INVALID)
        bt_refuse(record, record->line, "starts a second puzzle; several at once are a batch.");
    return kind == BT_RECORD_NONE;
}

bool bt_sudoku_parse(const char *text, size_t length, const bt_sudoku_alphabet *alphabet,
                     bt_sudoku *puzzle, char reason[BT_SUDOKU_MAX_REASON]) {
    if (length == BT_PLAIN_CELLS && !alphabet && bt_is_plain(text)) {
        bt_read_plain(text, puzzle);
        return true;
    }
    bt_sudoku_reader reader = {.next = text,
                               .end = text + length,
                               .at_end = true,
                               .alphabet = alphabet,
                               .prime_sizes = true};
    bt_sudoku_record record;
    if (read_only_record(&reader, puzzle, &record))
        return true;
    memcpy(reason, record.reason, BT_SUDOKU_MAX_REASON);
    return false;
}
