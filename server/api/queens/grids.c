/* A grid is a text with a line for each row, or an array of rows; a row is a text with a character
 * for each square, or an array of items. Spaces in a text, and blank lines, mean nothing. */
#include "api/queens/grids.h"

#include <unistr.h>

#include "api/json_writer.h"

enum { MAX_N = BT_QUEENS_MAX_BOARD };

#define SPACES " \t\r"

/* A row or a square: an item of JSON, or else a stretch of text. A JSON string is both. */
typedef struct {
    const cJSON *item;
    const char *text;
    size_t length;
} part;

typedef struct reader reader;
struct reader {
    queens_grids *grids;
    const char *field;
    const char *expected; /* What a square may be. */
    bool (*take)(reader *state, int row, int column, part square);
    bool may_be_drawing;
    part labels[MAX_N];
    int label_count; /* Past MAX_N, labels are not told apart. */
};

static part part_of(const cJSON *item) {
    const char *text = cJSON_GetStringValue(item);
    return (part){item, text, text ? strlen(text) : 0};
}

/* Each splitter stores at most MAX_N parts and returns how many there are. */
static int split_array(const cJSON *array, part *parts) {
    int count = 0;
    for (const cJSON *item = array->child; item; item = item->next, count++)
        if (count < MAX_N)
            parts[count] = part_of(item);
    return count;
}

static int split_lines(const char *text, part *parts) {
    int count = 0;
    for (size_t length; *(text += strspn(text, SPACES "\n")); text += length, count++) {
        length = strcspn(text, "\n");
        if (count < MAX_N)
            parts[count] = (part){NULL, text, length};
    }
    return count;
}

static int split_characters(part line, part *parts) {
    int count = 0;
    for (size_t at = 0, length; at < line.length; at += length) {
        ucs4_t character;
        length = (size_t)u8_mbtouc(&character, (const uint8_t *)line.text + at, line.length - at);
        if (character != ' ' && character != '\t' && character != '\r' && count++ < MAX_N)
            parts[count - 1] = (part){NULL, line.text + at, length};
    }
    return count;
}

static bool set_size(reader *state, int rows) {
    queens_grids *grids = state->grids;
    if (rows < 1 || rows > MAX_N)
        return api_fail(grids->problem, API_BAD_GRID, state->field,
                        "%s has %d rows; it must have from 1 to %d.", state->field, rows, MAX_N);
    if (grids->n && grids->n != rows)
        return api_fail(grids->problem, API_BAD_GRID, state->field,
                        "%s has %d rows, but %s makes the size %d.", state->field, rows,
                        grids->sized_by, grids->n);
    grids->n = rows;
    grids->sized_by = state->field;
    return true;
}

static bool read_row(reader *state, int row, part line) {
    api_problem *problem = state->grids->problem;
    const char *field = state->field;
    if (!line.text && !cJSON_IsArray(line.item))
        return api_fail(problem, API_BAD_GRID, field, "Row %d of %s must be a string or an array.",
                        row + 1, field);
    part squares[MAX_N];
    int n = state->grids->n;
    int count = line.text ? split_characters(line, squares) : split_array(line.item, squares);
    if (count != n)
        return api_fail(problem, API_BAD_GRID, field,
                        "Row %d of %s has %d squares, but there are %d rows. It must be square.",
                        row + 1, field, count, n);
    for (int column = 0; column < n; column++) {
        part square = squares[column];
        if (state->take(state, row, column, square))
            continue;
        if (!square.text)
            return api_fail(problem, API_BAD_GRID, field, "r%dc%d of %s must be %s.", row + 1,
                            column + 1, field, state->expected);
        return api_fail(problem, API_BAD_GRID, field, "r%dc%d of %s is \"%.*s\"; it must be %s.",
                        row + 1, column + 1, field, square.length < 20 ? (int)square.length : 20,
                        square.text, state->expected);
    }
    return true;
}

/* A drawing of a board may end in one more line, which gives its count, score or next page. */
static bool ends_in_caption(const part *lines, int rows) {
    part squares[MAX_N];
    return rows > 1 && rows <= MAX_N && split_characters(lines[0], squares) == rows - 1 &&
           strpbrk(lines[rows - 1].text, "0123456789");
}

static bool read_grid(reader *state, const cJSON *json) {
    if (!cJSON_IsString(json) && !cJSON_IsArray(json))
        return api_fail(state->grids->problem, API_BAD_PARAMETER, state->field,
                        "%s must be an array of rows.", state->field);
    part lines[MAX_N];
    int rows =
        cJSON_IsArray(json) ? split_array(json, lines) : split_lines(json->valuestring, lines);
    if (state->may_be_drawing && cJSON_IsString(json) && ends_in_caption(lines, rows))
        rows--;
    if (!set_size(state, rows))
        return false;
    for (int row = 0; row < rows; row++)
        if (!read_row(state, row, lines[row]))
            return false;
    return true;
}

static bool take_square(reader *state, int row, int column, part square) {
    int symbol = square.length == 1 ? square.text[0] : 0;
    bool placed = symbol == 'Q' || symbol == 'q';
    state->grids->board->blocked[row] |= (uint64_t)(symbol == '#') << column;
    state->grids->board->placed[row] |= (uint64_t)placed << column;
    return placed || symbol == '#' || symbol == '.';
}

static bool is_same_label(part left, part right) {
    if (left.text && right.text)
        return left.length == right.length && memcmp(left.text, right.text, left.length) == 0;
    return !left.text && !right.text && left.item->valuedouble == right.item->valuedouble;
}

static bool take_label(reader *state, int row, int column, part square) {
    if (!square.text && !cJSON_IsNumber(square.item))
        return false;
    int known = state->label_count < MAX_N ? state->label_count : MAX_N, region = 0;
    while (region < known && !is_same_label(state->labels[region], square))
        region++;
    if (region == known)
        state->label_count = known + 1;
    if (region < MAX_N)
        state->labels[region] = square;
    state->grids->board->region[row][column] = (uint8_t)region;
    return true;
}

static bool take_weight(reader *state, int row, int column, part square) {
    int64_t weight;
    if (!json_to_integer(square.item, -BT_QUEENS_MAX_WEIGHT, BT_QUEENS_MAX_WEIGHT, &weight))
        return false;
    state->grids->weights[row * state->grids->n + column] = (int32_t)weight;
    return true;
}

static bool read_board(queens_grids *grids, const cJSON *json) {
    reader state = {grids, "board", ". (free), # (blocked) or Q (placed)", .take = take_square,
                    .may_be_drawing = true};
    return read_grid(&state, json);
}

static bool read_regions(queens_grids *grids, const cJSON *json) {
    reader state = {grids, "regions", "a label: a string or a number", .take = take_label};
    if (!read_grid(&state, json))
        return false;
    grids->board->has_regions = true;
    bool overflowed = state.label_count > MAX_N;
    return state.label_count == grids->n ||
           api_fail(grids->problem, API_BAD_GRID, "regions",
                    "regions has %s%d labels, but a board of %d rows needs %d regions, one for "
                    "each queen.",
                    overflowed ? "over " : "", state.label_count - overflowed, grids->n, grids->n);
}

static bool read_weights(queens_grids *grids, const cJSON *json) {
    if (!cJSON_IsArray(json) || !cJSON_IsArray(json->child))
        return api_fail(grids->problem, API_BAD_GRID, "weights",
                        "weights must be an array of rows of numbers, such as [[1, 2], [3, 4]].");
    reader state = {grids, "weights", "a whole number from -1000000000 to 1000000000",
                    .take = take_weight};
    return read_grid(&state, json);
}

bool queens_read_grids(queens_grids *grids, const cJSON *board, const cJSON *regions,
                       const cJSON *weights) {
    return (!board || read_board(grids, board)) && (!regions || read_regions(grids, regions)) &&
           (!weights || read_weights(grids, weights));
}

static bool report_conflict(void *context, const bt_queens_conflict *conflict) {
    api_problem *problem = context;
    const int *rows = conflict->rows, *columns = conflict->columns;
    if (problem->code == API_OK) {
        api_fail(problem, API_CONFLICT, "board",
                 "The queens at r%dc%d and r%dc%d share a %s. Remove or move one of them.",
                 rows[0] + 1, columns[0] + 1, rows[1] + 1, columns[1] + 1, conflict->unit);
        json_open_array(&problem->members, "conflicts");
    }
    api_buffer *out = &problem->members;
    json_open_object(out, NULL);
    json_open_array(out, "cells");
    json_cell(out, NULL, rows[0], columns[0]);
    json_cell(out, NULL, rows[1], columns[1]);
    json_close_array(out);
    json_name(out, "unit", conflict->unit);
    json_close_object(out);
    return out->status == BT_OK;
}

bool queens_check_placed(const bt_queens_board *board, api_problem *problem) {
    bt_queens_conflicts(board, report_conflict, problem);
    if (problem->code == API_CONFLICT)
        json_close_array(&problem->members);
    return problem->code == API_OK;
}
