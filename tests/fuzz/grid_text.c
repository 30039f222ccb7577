/* Fuzzes the Sudoku reader: text gives the same records whole and in pieces of any size. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/sudoku_reader.h"

static bt_sudoku_record_kind read_in_pieces(bt_sudoku_reader *reader, const char *end, size_t step,
                                            bt_sudoku_record *record) {
    bt_sudoku_record_kind kind;
    while ((kind = bt_sudoku_read(reader, record)) == BT_RECORD_NONE && !reader->at_end) {
        size_t left = (size_t)(end - reader->end);
        reader->at_end = left == 0;
        reader->end += left < step ? left : step;
    }
    return kind;
}

/* The cells of a classic puzzle or of any other, whichever way it was delivered. */
static size_t cells_of(bt_sudoku_record_kind kind, const bt_sudoku_record *record, uint8_t *cells) {
    size_t count = kind == BT_RECORD_PLAIN    ? 81
                   : kind == BT_RECORD_PUZZLE ? (size_t)(record->puzzle.size * record->puzzle.size)
                                              : 0;
    assert(kind != BT_RECORD_PUZZLE || bt_sudoku_is_well_formed(&record->puzzle));
    for (size_t cell = 0; cell < count; cell++) {
        int value = kind == BT_RECORD_PLAIN ? bt_sudoku_value_of(NULL, record->text[cell])
                                            : record->puzzle.cells[cell];
        assert(kind != BT_RECORD_PLAIN || strchr(".0123456789", record->text[cell]));
        cells[cell] = (uint8_t)value;
    }
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    bt_sudoku_reader whole = {.next = text, .end = text + size, .at_end = true};
    bt_sudoku_reader pieces = {.next = text, .end = text};
    static bt_sudoku_record first, second;
    for (bt_sudoku_record_kind kind; (kind = bt_sudoku_read(&whole, &first)) != BT_RECORD_NONE;) {
        bt_sudoku_record_kind again = read_in_pieces(&pieces, text + size, 1 + size % 200, &second);
        uint8_t cells[2][BT_SUDOKU_MAX_CELLS];
        size_t count = cells_of(kind, &first, cells[0]);
        assert(again != BT_RECORD_NONE && first.line == second.line);
        assert(count == cells_of(again, &second, cells[1]) && (count || kind == again));
        assert(memcmp(cells[0], cells[1], count) == 0);
    }
    assert(read_in_pieces(&pieces, text + size, size, &second) == BT_RECORD_NONE);
    bt_sudoku_parse(text, size, NULL, &first.puzzle, first.reason);
    return 0;
}
