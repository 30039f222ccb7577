/* Fuzzes the Sudoku reader. A text gives the same records with its short cuts, by the general rules
 * alone, and in pieces of any size. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "api/sudoku/grid.h"
#include "sudoku/text/state.h"

enum { COPIES = 4 };

#define CLASSIC "..2.15.7818..634....4.2.561.96..7.3..1.3.6..5..32.4.96.3.......64983.2.7..7....1."
#define SOLVED "962415378185763429374928561496157832218396745753284196531672984649831257827549613"

/* Short cuts are taken only after a classic puzzle, and some only after one among other fields. */
static const char *const openings[] = {"", CLASSIC "\n", "1," CLASSIC "," SOLVED "\n",
                                       "id,puzzle\n1," CLASSIC "\n"};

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

static bt_sudoku_record_kind as_puzzle(bt_sudoku_record_kind kind, bt_sudoku_record *record) {
    if (kind == BT_RECORD_PLAIN) {
        assert(bt_sudoku_is_plain(record->text));
        bt_sudoku_parse(record->text, record->length, NULL, &record->puzzle, record->reason);
    }
    return kind == BT_RECORD_PLAIN ? BT_RECORD_PUZZLE : kind;
}

static void assert_same(bt_sudoku_record_kind kind, const bt_sudoku_record *record,
                        bt_sudoku_record_kind other_kind, const bt_sudoku_record *other) {
    assert(kind == other_kind);
    assert(kind == BT_RECORD_NONE || record->line == other->line);
    if (kind == BT_RECORD_PUZZLE) {
        assert(bt_sudoku_is_well_formed(&record->puzzle));
        assert(record->puzzle.size == other->puzzle.size);
        assert(record->puzzle.has_candidates == other->puzzle.has_candidates);
        assert(!memcmp(record->puzzle.cells, other->puzzle.cells, sizeof record->puzzle.cells));
    }
    assert(kind == BT_RECORD_NONE || record->row.next == other->row.next);
    assert(kind != BT_RECORD_INVALID || strcmp(record->reason, other->reason) == 0);
    assert((kind != BT_RECORD_JSON && kind != BT_RECORD_LINK) ||
           (record->text == other->text && record->length == other->length));
}

static void compare_readers(const char *text, size_t size) {
    bt_sudoku_reader general = {.next = text,
                                .end = text + size,
                                .at_end = true,
                                .raw_records = size % 2,
                                .normalise = api_normalise};
    bt_sudoku_reader quick = general, pieces = general;
    bt_state_of(&general)->only_rules = true;
    pieces.end = text;
    pieces.at_end = false;
    static bt_sudoku_record record, other;
    bt_sudoku_record_kind kind;
    do {
        kind = as_puzzle(bt_sudoku_read(&general, &record), &record);
        assert_same(kind, &record, as_puzzle(bt_sudoku_read(&quick, &other), &other), &other);
        if (size % 5)
            continue; /* Reading in pieces takes several times as long. */
        bt_sudoku_record_kind again = read_in_pieces(&pieces, text + size, 50 + size % 400, &other);
        assert_same(kind, &record, as_puzzle(again, &other), &other);
    } while (kind != BT_RECORD_NONE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 512 && size % 4)
        return 0; /* Long inputs are slow, and seldom show more. */
    /* A short input is repeated, so that the reader learns its pattern. */
    const char *opening = openings[size / 2 % (sizeof openings / sizeof *openings)];
    size_t copies = size < 400 && size % 3 == 0 ? COPIES : 1,
           length = strlen(opening) + copies * size;
    char *text = malloc(length + !length), *end = mempcpy(text, opening, strlen(opening));
    for (size_t copy = 0; copy < copies; copy++)
        end = mempcpy(end, data, size);
    compare_readers(text, length);
    free(text);
    static bt_sudoku_record record;
    if (size % 7 == 0)
        bt_sudoku_parse((const char *)data, size, NULL, &record.puzzle, record.reason);
    return 0;
}
