/* Writes puzzles in each layout and damages one. The reader gives them all, or names the damage;
 * it never gives fewer in silence, or a grid that was not written. Its short cuts change nothing.
 */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sudoku/text/state.h"
#include "support/sudoku_oracle.h"

enum { CELLS = 81, POOL = 64, MOST_PUZZLES = 2000, ROOM = MOST_PUZZLES * 400 };

/* In a layout, @ is the next cell, ~ the same with 0 for a blank, and ^ with nothing for one. $ is
 * the puzzle's number and % its solution. */
#define THRICE(text) text text text
#define NINE(text) THRICE(THRICE(text))
#define EIGHT(text) THRICE(text) THRICE(text) text text
#define LINE NINE(NINE("@"))
#define ZEROS NINE(NINE("~"))
#define SHEET NINE(EIGHT("^,") "^\n")
#define RULER "+-------+-------+-------+\n"

static const struct {
    const char *head, *each;
} layouts[] = {
    {"", LINE "\n"},
    {"", ZEROS "\r\n"},
    {"# seed 1\n", LINE " medium 2.0\n"},
    {"", "$," ZEROS ",%\n"},
    {"", "%;" LINE "\n"},
    {"", "Puzzle $: " LINE "\n"},
    {"id,puzzle,solution\n", "$," LINE ",%\n"},
    {"Solution\tBoard\n", "%\t" ZEROS "\n"},
    {"note,quiz\n", "\"No. $,\nhard\",\"" ZEROS "\"\r\n"},
    {"", NINE(NINE("@ ")) "\n"},
    {"", NINE(NINE("@") "\n")},
    {"", NINE(NINE("@") "\n") "\n"},
    {"", "Grid $\n" NINE(NINE("~") "\n")},
    {"", "$\n" NINE(NINE("@ ") "\n")},
    {"", THRICE(THRICE("@@@ @@@ @@@\n") "\n")},
    {"", THRICE(RULER THRICE("| @ @ @ | @ @ @ | @ @ @ |\n")) RULER},
    {"", THRICE("@@@|@@@|@@@\n") "---+---+---\n" THRICE("@@@|@@@|@@@\n") "---+---+---\n" THRICE(
             "@@@|@@@|@@@\n") "\n"},
    {"", SHEET},
    {"", SHEET "\n"},
    {"", SHEET ",,,,,,,,\n"},
    {"", "[" NINE("[" EIGHT("~,") "~],") "]\n"},
    {"", "[" NINE("[" NINE("~ ") "]\n ") "]\n"},
};

typedef enum { NO_DAMAGE, OTHER_BLANK, CUT, LOST_ROW, STRAY, DAMAGES } damage;

static char puzzles[POOL][CELLS + 1], solutions[POOL][CELLS + 1], text[ROOM];

static int make_pool(void **state) {
    (void)state;
    bt_random random = {1};
    for (int index = 0; index < POOL; index++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        oracle_random_puzzle(&puzzle, solution, 9, 0, 25 + (uint32_t)index % 20, &random);
        bt_sudoku_print(puzzle.cells, 9, NULL, puzzles[index]);
        bt_sudoku_print(solution, 9, NULL, solutions[index]);
    }
    return 0;
}

/* Also lists where each cell stands. */
static char *write_puzzle(char *end, const char *layout, int number, int pick, const char *blank,
                          char *cells[CELLS]) {
    for (int cell = 0; *layout; layout++) {
        if (*layout == '$') {
            end += sprintf(end, "%d", number);
        } else if (*layout == '%') {
            end = stpcpy(end, solutions[pick]);
        } else if (!strchr("@~^", *layout)) {
            *end++ = *layout;
        } else if (cells[cell] = end, puzzles[pick][cell++] != '.') {
            *end++ = puzzles[pick][cell - 1];
        } else {
            end = stpcpy(end, blank ? blank : *layout == '@' ? "." : *layout == '~' ? "0" : "");
        }
    }
    *end = '\0';
    return end;
}

static char *spoil(damage kind, char *cell, char *end, bt_random *random) {
    static const char strays[] = "zQ*-?#/ ,;|\"'()[]{}~";
    char *line = cell, *line_end = cell + strcspn(cell, "\r\n");
    while (line > text && line[-1] != '\n')
        line--;
    if (kind == STRAY) {
        memmove(cell + 1, cell, (size_t)(++end - cell));
        *cell = strays[bt_random_below(random, sizeof strays - 1)];
        /* At the start of a line this would make a comment, which is how to drop a puzzle. */
        *cell = *cell == '#' && cell == line ? 'z' : *cell;
        return end;
    }
    char *from = kind == CUT ? cell + (*cell != '\n') : line;
    char *to = kind == CUT ? line_end : strchr(line_end, '\n') + 1;
    from -= kind == CUT && from > line + 1 &&
            from[-1] == ','; /* Without just its last value, a row is still one. */
    memmove(from, to, (size_t)(end - to + 1));
    return end - (to - from);
}

typedef struct {
    int count, picks[MOST_PUZZLES];
    size_t length;
} collection;

static void write_collection(collection *made, size_t layout, damage kind, bt_random *random) {
    static const char *const blanks[] = {"-", "*", "?", "_", "x", "·", "□"};
    const char *each = layouts[layout].each;
    char *end = stpcpy(text, layouts[layout].head), *cells[CELLS];
    int victim = (int)bt_random_below(random, (uint32_t)made->count);
    for (int index = 0; index < made->count; index++) {
        const char *blank = blanks[bt_random_below(random, LENGTH(blanks))];
        made->picks[index] = (int)bt_random_below(random, POOL);
        end = write_puzzle(end, each, index + 1, made->picks[index],
                           index == victim && kind == OTHER_BLANK ? blank : NULL, cells);
        if (index == victim && kind > OTHER_BLANK)
            end = spoil(kind, cells[bt_random_below(random, CELLS)], end, random);
    }
    made->length = (size_t)(end - text);
}

static bt_sudoku_record_kind read_cells(bt_sudoku_reader *reader, bt_sudoku_record *record,
                                        char *cells) {
    bt_sudoku_record_kind kind = bt_sudoku_read(reader, record);
    memset(cells, 0, BT_SUDOKU_MAX_CELLS + 1);
    if (kind == BT_RECORD_PLAIN)
        bt_sudoku_parse(record->text, CELLS, NULL, &record->puzzle, record->reason);
    if (kind == BT_RECORD_PLAIN || kind == BT_RECORD_PUZZLE)
        bt_sudoku_print(record->puzzle.cells, record->puzzle.size, NULL, cells);
    return kind;
}

/* Returns how many puzzles were read. */
static int check_reading(const collection *made, damage kind) {
    bt_sudoku_reader quick = {.next = text, .end = text + made->length, .at_end = true};
    bt_sudoku_reader general = quick;
    bt_state_of(&general)->only_rules = true;
    bt_sudoku_record record, again;
    char cells[BT_SUDOKU_MAX_CELLS + 1], same[BT_SUDOKU_MAX_CELLS + 1];
    int read = 0, errors = 0, next = 0;
    while (read_cells(&quick, &record, cells)) {
        if (!read_cells(&general, &again, same) || strcmp(cells, same) != 0 ||
            record.line != again.line)
            fail_msg("A short cut differs at line %d of\n%s", (int)record.line, text);
        errors += !*cells;
        /* Even a whole spreadsheet may leave it open where its empty rows belong. */
        kind = !*cells && strstr(record.reason, "empty rows") ? LOST_ROW : kind;
        read += *cells != 0;
        while (*cells && strcmp(cells, puzzles[made->picks[next++ % made->count]]) != 0)
            if (next >= made->count)
                fail_msg("%s\nwas not written at line %d of\n%s", cells, (int)record.line, text);
    }
    if (kind <= OTHER_BLANK ? read != made->count || errors : read < made->count && !errors)
        fail_msg("%d of %d puzzles and %d errors in\n%s", read, made->count, errors, text);
    return read;
}

TEST(damage_is_named_and_invents_no_grid) {
    const char *asked = getenv("ROUNDS");
    int rounds = asked ? atoi(asked) : 25;
    bt_random random = {2};
    static collection made;
    for (int round = 0; round < rounds * DAMAGES; round++)
        for (size_t layout = 0; layout < LENGTH(layouts); layout++) {
            const char *each = layouts[layout].each;
            damage kind = (damage)(round % DAMAGES);
            bool is_one_line = strstr(each, LINE) || strstr(each, ZEROS) || !strchr(each, '\n')[1];
            if (kind == LOST_ROW && is_one_line)
                continue; /* That would lose the whole record, and leave no trace. */
            made.count = 3 + (int)bt_random_below(&random, 4);
            write_collection(&made, layout, kind, &random);
            const char *first = text + strlen(layouts[layout].head);
            if (is_one_line && first[0] == '0' + made.count - 1 && strchr("\r\n", first[1]))
                continue; /* Cut to the very number of the lines below it, which is a title. */
            int read = check_reading(&made, kind);
            if (is_one_line && read < made.count - 1)
                fail_msg("The damage spoiled other records in\n%s", text);
        }
}

TEST(a_run_too_long_to_count_is_read_up_to_where_it_may_have_shifted) {
    bt_random random = {3};
    static collection made = {.count = MOST_PUZZLES};
    for (size_t layout = 0; layout < LENGTH(layouts); layout++)
        if (!strcmp(layouts[layout].each, NINE(NINE("@") "\n")) ||
            !strcmp(layouts[layout].each, SHEET ",,,,,,,,\n")) {
            write_collection(&made, layout, NO_DAMAGE, &random);
            check_reading(&made, NO_DAMAGE);
            write_collection(&made, layout, LOST_ROW, &random);
            assert_true(check_reading(&made, LOST_ROW) < MOST_PUZZLES);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_named_and_invents_no_grid),
        cmocka_unit_test(a_run_too_long_to_count_is_read_up_to_where_it_may_have_shifted),
    };
    return cmocka_run_group_tests(tests, make_pool, NULL);
}
