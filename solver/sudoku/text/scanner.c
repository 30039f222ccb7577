#include "sudoku/text/scanner.h"

#include "sudoku/text/plain.h"

/* The character at `next`, or a newline past the end. */
static char peek(bt_scanner *scanner, const char *next) {
    if (next < scanner->end)
        return *next;
    scanner->saw_end = true;
    return '\n';
}

static bool is_newline(char character) {
    return character == '\n' || character == '\r';
}

static bool is_one_of(char character, const char *set) {
    while (*set && *set != character)
        set++;
    return *set;
}

static const char *skip_any(bt_scanner *scanner, const char *next, const char *set) {
    while (is_one_of(peek(scanner, next), set) && next < scanner->end)
        next++;
    return next;
}

/* Moves to `stop`, which is not between a CR and its LF, counting the lines on the way. */
static void advance(bt_scanner *scanner, const char *stop) {
    for (const char *next = scanner->at.next; next < stop; next++)
        scanner->at.lines_read +=
            *next == '\n' || (*next == '\r' && peek(scanner, next + 1) != '\n');
    scanner->at.next = stop;
    scanner->at.mid_line = true;
}

bool bt_scan_past_line(bt_scanner *scanner) {
    const char *next = scanner->at.next;
    while (!is_newline(peek(scanner, next)))
        next++;
    scanner->at.next = next;
    if (next == scanner->end)
        return false;
    next += *next == '\r' && peek(scanner, next + 1) == '\n' && next + 1 < scanner->end ? 2 : 1;
    scanner->at = (bt_position){.next = next, .lines_read = scanner->at.lines_read + 1};
    return true;
}

/* A comment starts with # or //. After words it needs a space too, unlike "Puzzle #3". */
static bool starts_comment(bt_scanner *scanner, const char *next, bool after_words) {
    if (*next == '/')
        return peek(scanner, next + 1) == '/' && (!after_words || next[-1] == ' ');
    if (*next != '#')
        return false;
    if (after_words)
        return peek(scanner, next + 1) == ' ' && is_one_of(next[-1], " \t");
    /* A spreadsheet's errors, such as #N/A and #REF!, stand where a cell should. */
    const char *after = skip_any(scanner, next + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return after - next < 4 || !(is_one_of(peek(scanner, after), "!?") || next[2] == '/');
}

/* A brace opens an object unless cells follow, as they do in a C array. */
static bool starts_object(bt_scanner *scanner, const char *brace) {
    const char *first = skip_any(scanner, brace + 1, " \t\r\n");
    bool quoted = is_one_of(peek(scanner, first), "\"'");
    char content = peek(scanner, first + quoted);
    if (bt_is_digit(content) || is_one_of(content, quoted ? ".\"'" : ".{"))
        return false;
    return quoted || !scanner->at.mid_line;
}

/* Whether an open object goes on after this line. One that was cut short must not take the next. */
static bool object_continues(bt_scanner *scanner, const char *newline, char last) {
    const char *first = skip_any(scanner, newline, " \t\r\n");
    if (first == scanner->end || (*first == '{' && is_newline(first[-1])))
        return false;
    return is_one_of(last, "{[,:") || is_one_of(*first, "}],\"");
}

/* Whether nothing here could end a string. */
static bool is_dull(bt_chunk text) {
    return !bt_chunk_any((bt_chunk)(text == '"') | (bt_chunk)(text == '\\') |
                         (bt_chunk)(text <= '\r'));
}

static const char *find_object_end(bt_scanner *scanner, const char *next, bool *wraps) {
    int depth = 0;
    bool in_string = false;
    for (char last = 0;; next++) {
        char character = peek(scanner, next);
        if (is_newline(character)) {
            if (in_string || !object_continues(scanner, next, last))
                return next;
            next = skip_any(scanner, next, " \t\r\n") - 1;
            *wraps = true;
        } else if (in_string) {
            in_string = character != '"';
            next += character == '\\' && !is_newline(peek(scanner, next + 1));
        } else if (character != ' ') {
            last = character;
            in_string = character == '"';
            depth += (character == '{') - (character == '}');
            if (!depth)
                return next + 1;
            while (in_string && scanner->end - next > BT_CHUNK && is_dull(bt_chunk_load(next + 1)))
                next += BT_CHUNK;
        }
    }
}

static bt_piece scan_object(bt_scanner *scanner, const char *brace, bt_row *row) {
    bool wraps = false;
    row->text = brace;
    row->end = find_object_end(scanner, brace, &wraps);
    if (!wraps)
        scanner->at.next = row->end;
    advance(scanner, row->end);
    if (is_newline(peek(scanner, row->end)))
        bt_scan_past_line(scanner);
    return BT_PIECE_OBJECT;
}

/* Takes the brackets that open here as one row, if they hold cells on several lines. */
static bool scan_wrapped_row(bt_scanner *scanner, const char *opener, bt_row *row) {
    const char *next = opener + 1;
    bool wraps = false;
    for (;; next++) {
        int meaning = bt_meaning(scanner->alphabet, peek(scanner, next));
        if (next == scanner->end || meaning == BT_OPENER || (meaning == BT_CLOSER && !wraps))
            return false;
        if (meaning == BT_CLOSER)
            break;
        wraps |= meaning == BT_NEWLINE;
    }
    row->text = opener + 1;
    row->end = next;
    bt_row_measure(row);
    if (bt_row_is_bare(row) || row->longest >= 16 || row->prose_words > 2)
        return false;
    advance(scanner, next + 1);
    return true;
}

static bool starts_list_of_puzzles(bt_scanner *scanner, const char *opener) {
    if (*opener != '[' || !is_one_of(peek(scanner, opener + 1), "\"'"))
        return false;
    for (int index = 0; index <= BT_WIDEST_ROW; index++)
        if (bt_meaning(scanner->alphabet, peek(scanner, opener + 2 + index)) > BT_LAST_VALUE)
            return false;
    return true;
}

static const char *find_row_end(bt_scanner *scanner, const char *next) {
    for (bool after_words = false;; next++) {
        char character = peek(scanner, next);
        int meaning = bt_meaning(scanner->alphabet, character);
        if (meaning == BT_NEWLINE || (meaning == BT_COMMA && scanner->at.in_list))
            return next;
        /* A bracket between two cells is a slip. */
        if (meaning >= BT_OPENER && !(after_words && bt_is_digit_or_dot(next[-1]) &&
                                      bt_is_digit_or_dot(peek(scanner, next + 1))))
            return next;
        if ((character == '#' || character == '/') && starts_comment(scanner, next, after_words))
            return next;
        after_words |= meaning <= BT_LAST_VALUE;
    }
}

static bt_piece scan_row(bt_scanner *scanner, bool after_opener, bt_row *row) {
    row->end = find_row_end(scanner, row->text);
    int ending = bt_meaning(scanner->alphabet, peek(scanner, row->end));
    row->whole_line = !scanner->at.mid_line && ending != BT_OPENER && ending != BT_CLOSER;
    scanner->at.next = row->end + (ending == BT_CLOSER || ending == BT_COMMA);
    scanner->at.mid_line = true;
    scanner->at.in_list &= ending == BT_COMMA;
    if (ending != BT_OPENER && ending != BT_CLOSER && ending != BT_COMMA)
        bt_scan_past_line(scanner);

    bt_row_measure(row);
    bool indents_bracket = ending == BT_OPENER && bt_row_is_bare(row);
    if (!indents_bracket && !bt_row_is_ruler(row))
        return BT_PIECE_ROW;
    if (row->whole_line)
        return skip_any(scanner, row->text, " \t") == row->end ? BT_PIECE_GAP : BT_PIECE_RULER;
    return ending == BT_CLOSER || (ending == BT_OPENER && after_opener) ? BT_PIECE_GAP
                                                                        : BT_PIECE_FILLER;
}

bt_piece bt_scan(bt_scanner *scanner, bt_row *row) {
    const char *start = scanner->at.next;
    if (!scanner->at.mid_line)
        start += bt_wide_space(start, scanner->end);
    const char *first = start;
    while (peek(scanner, first) == ' ' || peek(scanner, first) == '\t')
        first++;
    if (start == scanner->end)
        return BT_PIECE_END;
    row->alphabet = scanner->alphabet;
    row->line = scanner->at.lines_read + 1;
    row->text = start;
    row->whole_line = false;
    if (bt_meaning(scanner->alphabet, peek(scanner, first)) != BT_OPENER)
        return scan_row(scanner, false, row);

    if (*first == '{' && starts_object(scanner, first))
        return scan_object(scanner, first, row);
    scanner->at.in_list = starts_list_of_puzzles(scanner, first);
    if (!scanner->at.in_list && scan_wrapped_row(scanner, first, row))
        return BT_PIECE_ROW;
    scanner->at.mid_line = true;
    row->text = first + 1;
    return scan_row(scanner, true, row);
}
