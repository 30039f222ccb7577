#include "api/sudoku/grid.h"

#include <stdio.h>

#include "api/json_writer.h"

api_grid_shape api_grid_shape_of(const cJSON *json) {
    if (!cJSON_IsArray(json))
        return API_GRID_STRING;
    if (cJSON_IsArray(json->child))
        return API_GRID_ROWS;
    const char *first = cJSON_GetStringValue(json->child);
    return first && strlen(first) >= BT_SUDOKU_MIN_SIZE ? API_GRID_LINES : API_GRID_FLAT;
}

/* Counts the items of an array, and lists the first `room` of them. */
static int list_items(const cJSON *array, const cJSON **items, int room) {
    int count = 0;
    for (const cJSON *item = array->child; item; item = item->next, count++)
        if (count < room)
            items[count] = item;
    return count;
}

static bool list_flat(const api_grid_source *source, api_grid_items *items) {
    int count = list_items(source->json, items->at, BT_SUDOKU_MAX_CELLS);
    items->size = bt_sudoku_size_for(count);
    return items->size ||
           api_fail(source->problem, API_BAD_GRID, source->field,
                    "%s has %d cells; a 9x9 grid has 81, and other sizes a square number from 16 "
                    "to 625.",
                    source->field, count);
}

bool api_grid_list(const api_grid_source *source, api_grid_shape shape, api_grid_items *items) {
    if (shape == API_GRID_FLAT)
        return list_flat(source, items);
    items->size = 0;
    int size = cJSON_GetArraySize(source->json);
    if (size < BT_SUDOKU_MIN_SIZE || size > BT_SUDOKU_MAX_SIZE)
        return api_fail(source->problem, API_BAD_GRID, source->field,
                        "%s has %d row%s; a grid has %d to %d.", source->field, size,
                        size == 1 ? "" : "s", BT_SUDOKU_MIN_SIZE, BT_SUDOKU_MAX_SIZE);
    const cJSON *row = source->json->child;
    for (int index = 0; index < size; index++, row = row->next) {
        if (!cJSON_IsArray(row))
            return api_fail(source->problem, API_BAD_GRID, source->field,
                            "Row %d of %s is not an array, as the first is.", index + 1,
                            source->field);
        int count = list_items(row, items->at + index * size, size);
        if (count != size)
            return api_fail(source->problem, API_BAD_GRID, source->field,
                            "Row %d of %s has %d cells, but there are %d rows. A grid is square.",
                            index + 1, source->field, count, size);
    }
    items->size = size;
    return true;
}

static bool parse_text(const api_grid_source *source, const char *text, size_t length,
                       const bt_sudoku_alphabet *alphabet, bt_sudoku *grid) {
    char reason[BT_SUDOKU_MAX_REASON];
    return bt_sudoku_parse(text, length, alphabet, grid, reason) ||
           api_fail(source->problem, API_BAD_GRID, source->field, "%s", reason);
}

bool api_grid_parse(const api_grid_source *source, const bt_sudoku_alphabet *alphabet,
                    bt_sudoku *grid) {
    const char *text = cJSON_GetStringValue(source->json);
    if (text)
        return parse_text(source, text, strlen(text), alphabet, grid);
    if (!cJSON_IsArray(source->json))
        return api_fail(source->problem, API_BAD_PARAMETER, source->field,
                        "%s must be a string, an array of rows or a flat array.", source->field);
    api_buffer lines = {0};
    const cJSON *line = source->json->child;
    int count = 0;
    for (; cJSON_IsString(line); line = line->next, count++)
        buffer_printf(&lines, "%s\n", line->valuestring);
    bool parsed =
        line ? api_fail(source->problem, API_BAD_GRID, source->field,
                        "Row %d of %s is not a string, as the first is.", count + 1, source->field)
             : api_check(source->problem, lines.status) &&
                   parse_text(source, lines.data, lines.size, alphabet, grid);
    buffer_free(&lines);
    return parsed;
}

static int value_of_string(const char *text, const bt_sudoku_alphabet *alphabet) {
    if (!text[0] || (text[0] == ' ' && !text[1]))
        return 0;
    if (!text[1])
        return bt_sudoku_value_of(alphabet, text[0]);
    bool is_numeral = !alphabet && !text[2] && strspn(text, "0123456789") == 2;
    return is_numeral ? (text[0] - '0') * 10 + text[1] - '0' : -1;
}

int api_cell_value(const cJSON *item, int size, const bt_sudoku_alphabet *alphabet) {
    int64_t value;
    if (json_to_integer(item, 0, size, &value))
        return (int)value;
    if (cJSON_IsNull(item))
        return 0;
    value = cJSON_IsString(item) ? value_of_string(item->valuestring, alphabet) : -1;
    return value <= size ? (int)value : -1;
}

bool api_grid_refuse_item(const api_grid_source *source, const cJSON *item, int cell, int size,
                          const char *expected) {
    char *text = cJSON_PrintUnformatted(item);
    api_fail(source->problem, API_BAD_GRID, source->field, "%s has %.40s in r%dc%d; it must be %s.",
             source->field, text ? text : "something else", cell / size + 1, cell % size + 1,
             expected);
    cJSON_free(text);
    return false;
}

static bool refuse_value(const api_grid_source *source, const api_grid_items *items, int cell,
                         const bt_sudoku_alphabet *alphabet) {
    char expected[80];
    if (alphabet)
        snprintf(expected, sizeof expected, "one of %s, or null for a blank",
                 alphabet->symbols + 1);
    else
        snprintf(expected, sizeof expected, "1 to %d, or 0 or null for a blank", items->size);
    return api_grid_refuse_item(source, items->at[cell], cell, items->size, expected);
}

bool api_grid_read(const api_grid_source *source, api_grid_style *style, bt_sudoku *grid) {
    const bt_sudoku_alphabet *alphabet = api_alphabet(style);
    style->shape = api_grid_shape_of(source->json);
    style->cells = alphabet ? API_CELL_SYMBOL : API_CELL_NUMBER;
    if (style->shape == API_GRID_STRING || style->shape == API_GRID_LINES)
        return api_grid_parse(source, alphabet, grid);
    api_grid_items items;
    if (!api_grid_list(source, style->shape, &items))
        return false;
    bt_sudoku_init(grid, items.size);
    for (int cell = 0; cell < items.size * items.size; cell++) {
        const cJSON *item = items.at[cell];
        const char *text = item->valuestring;
        int value = api_cell_value(item, items.size, alphabet);
        if (value < 0)
            return refuse_value(source, &items, cell, alphabet);
        if (alphabet && cJSON_IsNumber(item))
            return api_fail(source->problem, API_BAD_PARAMETER, "symbols",
                            "symbols apply to strings, but %s holds numbers. Leave symbols out, or "
                            "write the cells as strings.",
                            source->field);
        if (text && value && style->cells != API_CELL_SYMBOL)
            style->cells = value > 9 && !text[1] ? API_CELL_SYMBOL : API_CELL_NUMERAL;
        grid->cells[cell] = (uint8_t)value;
    }
    return true;
}

void api_grid_write_text(api_buffer *out, const uint8_t *cells, int size,
                         const api_grid_style *style) {
    size_t length = (size_t)size * (size_t)size;
    char *room = buffer_room(out, length);
    if (room) {
        bt_sudoku_print(cells, size, api_alphabet(style), room);
        out->size += length;
    }
}

/* Writes each cell with a comma after it. `symbols` has the cells as a string would. */
static char *write_cells(char *end, const uint8_t *cells, const char *symbols, int count,
                         api_cell_style style) {
    for (int cell = 0; cell < count; cell++) {
        if (style != API_CELL_NUMBER)
            *end++ = '"';
        if (style == API_CELL_SYMBOL || (style == API_CELL_NUMERAL && !cells[cell])) {
            *end++ = symbols[cell];
        } else if (cells[cell] < 10) {
            *end++ = (char)('0' + cells[cell]);
        } else {
            *end++ = (char)('0' + cells[cell] / 10);
            *end++ = (char)('0' + cells[cell] % 10);
        }
        if (style != API_CELL_NUMBER)
            *end++ = '"';
        *end++ = ',';
    }
    return end;
}

static char *write_array(char *end, const uint8_t *cells, int size, const api_grid_style *style) {
    char symbols[BT_SUDOKU_MAX_CELLS];
    bt_sudoku_print(cells, size, api_alphabet(style), symbols);
    *end++ = '[';
    for (int first = 0; first < size * size; first += size) {
        if (style->shape == API_GRID_LINES) {
            *end++ = '"';
            end = mempcpy(mempcpy(end, symbols + first, (size_t)size), "\",", 2);
        } else if (style->shape == API_GRID_ROWS) {
            *end++ = '[';
            end = write_cells(end, cells + first, symbols + first, size, style->cells);
            end = mempcpy(end - 1, "],", 2);
        } else {
            end = write_cells(end, cells + first, symbols + first, size, style->cells);
        }
    }
    end[-1] = ']';
    return end;
}

void api_grid_write(api_buffer *out, const char *key, const uint8_t *cells, int size,
                    const api_grid_style *style) {
    json_key(out, key);
    if (!style || style->shape == API_GRID_STRING) {
        buffer_add_char(out, '"');
        api_grid_write_text(out, cells, size, style);
        buffer_add_char(out, '"');
        return;
    }
    char *room = buffer_room(out, (size_t)(size * (size + 1)) * strlen("\"12\","));
    if (room)
        out->size += (size_t)(write_array(room, cells, size, style) - room);
}
