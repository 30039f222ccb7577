#include "api/sudoku/variants.h"

#include <ctype.h>
#include <stdio.h>

bool api_size_matches(const api_grid_source *source, int size, const bt_sudoku *puzzle) {
    return size == puzzle->size || api_fail(source->problem, API_BAD_GRID, source->field,
                                            "%s is %dx%d, but the puzzle is %dx%d.", source->field,
                                            size, size, puzzle->size, puzzle->size);
}

int api_size_of_candidates(const cJSON *candidates) {
    /* 16 or 25 items are rows only if the first is long enough to be one. */
    int count = cJSON_GetArraySize(candidates);
    const char *line = cJSON_GetStringValue(candidates->child);
    int width = line ? (int)strlen(line) : cJSON_GetArraySize(candidates->child);
    if (width < count && bt_sudoku_size_for(count))
        return bt_sudoku_size_for(count);
    if (api_grid_shape_of(candidates) == API_GRID_ROWS)
        return count;
    api_problem ignored = {0}; /* It comes up again when the marks are read. */
    bt_sudoku grid;
    bool parsed = api_grid_parse(&(api_grid_source){candidates, "", &ignored}, NULL, &grid);
    api_problem_clear(&ignored);
    return parsed ? grid.size : 0;
}

/* ---- Regions ---- */

enum { LETTERS_AND_DIGITS = 62 };

/* Adds each new label of a text or its lines, and returns the number of labelled cells. */
static int collect_labels(const cJSON *json, char labels[LETTERS_AND_DIGITS + 1]) {
    int cells = 0;
    for (const char *next = cJSON_GetStringValue(json); next && *next; next++) {
        if (!isalnum((unsigned char)*next))
            continue;
        cells++;
        if (!strchr(labels, *next))
            labels[strlen(labels)] = *next;
    }
    for (const cJSON *line = json->child; line; line = line->next)
        cells += collect_labels(line, labels);
    return cells;
}

int api_size_of_regions(const cJSON *regions) {
    int count = cJSON_GetArraySize(regions);
    api_grid_shape shape = api_grid_shape_of(regions);
    if (shape == API_GRID_ROWS)
        return count;
    char labels[LETTERS_AND_DIGITS + 1] = "";
    int cells = collect_labels(regions, labels), size = (int)strlen(labels);
    /* A flat array of long labels looks like lines, but its letters fill no grid. */
    bool is_flat = shape == API_GRID_FLAT || (cells != size * size && bt_sudoku_size_for(count));
    return is_flat ? bt_sudoku_size_for(count) : size;
}

/* In a text, each letter or digit is a label, so the labels are the alphabet of a grid. */
static bool read_region_text(const api_grid_source *source, bt_sudoku *puzzle) {
    char labels[LETTERS_AND_DIGITS + 1] = "";
    collect_labels(source->json, labels);
    bt_sudoku_alphabet alphabet;
    bool fits = (int)strlen(labels) == puzzle->size && bt_sudoku_alphabet_init(&alphabet, labels);
    if (!fits && *labels)
        return api_fail(source->problem, API_BAD_GRID, source->field,
                        "regions has the %zu labels %s, but a %dx%d puzzle has %d regions. In "
                        "text, a label is one letter or digit.",
                        strlen(labels), labels, puzzle->size, puzzle->size, puzzle->size);
    bt_sudoku grid;
    if (!api_grid_parse(source, fits ? &alphabet : NULL, &grid) ||
        !api_size_matches(source, grid.size, puzzle))
        return false;
    for (int cell = 0; cell < grid.size * grid.size; cell++) {
        if (!grid.cells[cell])
            return api_fail(source->problem, API_BAD_GRID, source->field,
                            "regions has no label in r%dc%d. Every cell is in one region.",
                            cell / grid.size + 1, cell % grid.size + 1);
        puzzle->regions[cell] = (uint8_t)(grid.cells[cell] - 1);
    }
    return true;
}

static bool read_region_items(const api_grid_source *source, api_grid_shape shape,
                              bt_sudoku *puzzle) {
    api_grid_items items;
    if (!api_grid_list(source, shape, &items) || !api_size_matches(source, items.size, puzzle))
        return false;
    const cJSON *labels[BT_SUDOKU_MAX_SIZE];
    int size = items.size, count = 0;
    for (int cell = 0; cell < size * size; cell++) {
        const cJSON *label = items.at[cell];
        if (!cJSON_IsNumber(label) && !cJSON_IsString(label))
            return api_grid_refuse_item(source, label, cell, size, "a number or a string");
        int region = 0;
        while (region < count && !cJSON_Compare(labels[region], label, true))
            region++;
        if (region == size)
            return api_grid_refuse_item(source, label, cell, size,
                                        "a label used before, as there is one region for each row");
        labels[region] = label;
        count += region == count;
        puzzle->regions[cell] = (uint8_t)region;
    }
    return true;
}

bool api_read_regions(const cJSON *json, bt_sudoku *puzzle, api_problem *problem) {
    api_grid_source source = {json, "regions", problem};
    api_grid_shape shape = api_grid_shape_of(json);
    /* A flat array of long labels looks like lines, but has more of them. */
    if (shape == API_GRID_LINES && cJSON_GetArraySize(json) == puzzle->size * puzzle->size)
        shape = API_GRID_FLAT;
    bool is_text = shape == API_GRID_STRING || shape == API_GRID_LINES;
    if (!(is_text ? read_region_text(&source, puzzle) : read_region_items(&source, shape, puzzle)))
        return false;
    int size = puzzle->size, members[BT_SUDOKU_MAX_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++)
        members[puzzle->regions[cell]]++;
    for (int cell = 0; cell < size * size; cell++)
        if (members[puzzle->regions[cell]] != size)
            return api_fail(problem, API_BAD_GRID, "regions",
                            "The region that holds r%dc%d has %d cells; each must have %d.",
                            cell / size + 1, cell % size + 1, members[puzzle->regions[cell]], size);
    puzzle->has_regions = true;
    return true;
}

/* ---- Cages ---- */

static const cJSON *member(const cJSON *object, const char *name) {
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/* Cages that cover a grid, with the sums that its values have, tell its size. */
int api_size_of_cages(const cJSON *cages) {
    int cells = 0;
    double total = 0;
    for (const cJSON *cage = cages->child; cage; cage = cage->next) {
        cells += cJSON_GetArraySize(member(cage, "cells"));
        total += cJSON_GetNumberValue(member(cage, "sum"));
    }
    int size = bt_sudoku_size_for(cells);
    return size > 9 || 2 * total == cells * (size + 1) ? size : 0;
}

static bool read_cage_cell(const cJSON *json, int index, bt_sudoku *puzzle, api_problem *problem) {
    int size = puzzle->size, cage = puzzle->cage_count;
    int64_t row, column;
    if (!cJSON_IsArray(json) || cJSON_GetArraySize(json) != 2 ||
        !json_to_integer(json->child, INT32_MIN, INT32_MAX, &row) ||
        !json_to_integer(json->child->next, INT32_MIN, INT32_MAX, &column))
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages[%d].cells[%d] must be [row, column], counted from 0.", cage, index);
    if (row < 0 || row >= size || column < 0 || column >= size)
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages[%d] has the cell [%d,%d], which is off the board: rows and columns "
                        "run from 0 to %d.",
                        cage, (int)row, (int)column, size - 1);
    int16_t *owner = &puzzle->cage_of[row * size + column];
    if (*owner >= 0)
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages[%d] has the cell [%d,%d] (r%dc%d), which is already in cages[%d]. "
                        "Cages must not overlap.",
                        cage, (int)row, (int)column, (int)row + 1, (int)column + 1, *owner);
    *owner = (int16_t)cage;
    return true;
}

static bool read_cage(const cJSON *json, bt_sudoku *puzzle, api_problem *problem) {
    int size = puzzle->size, cage = puzzle->cage_count, highest = size * (size + 1) / 2;
    for (const cJSON *item = cJSON_IsObject(json) ? json->child : NULL; item; item = item->next)
        if (strcmp(item->string, "sum") != 0 && strcmp(item->string, "cells") != 0)
            return api_fail(problem, API_BAD_PARAMETER, "cages",
                            "cages[%d] has \"%.40s\"; a cage has only \"sum\" and \"cells\".", cage,
                            item->string);
    const cJSON *cells = member(json, "cells");
    int count = cJSON_IsArray(cells) ? cJSON_GetArraySize(cells) : 0, index = 0;
    if (count < 1 || count > size)
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages[%d] has %d cells; it must be like {\"sum\": 15, \"cells\": "
                        "[[0,0],[0,1]]}, with 1 to %d.",
                        cage, count, size);
    int64_t sum;
    if (!json_to_integer(member(json, "sum"), 1, highest, &sum))
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages[%d].sum must be a whole number from 1 to %d.", cage, highest);
    for (const cJSON *cell = cells->child; cell; cell = cell->next)
        if (!read_cage_cell(cell, index++, puzzle, problem))
            return false;
    puzzle->cage_sums[puzzle->cage_count++] = (uint16_t)sum;
    return true;
}

bool api_read_cages(const cJSON *json, bt_sudoku *puzzle, api_problem *problem) {
    if (!cJSON_IsArray(json))
        return api_fail(problem, API_BAD_PARAMETER, "cages",
                        "cages must be an array like [{\"sum\": 15, \"cells\": [[0,0],[0,1]]}].");
    memset(puzzle->cage_of, -1, sizeof puzzle->cage_of);
    for (const cJSON *cage = json->child; cage; cage = cage->next)
        if (!read_cage(cage, puzzle, problem))
            return false;
    return true;
}

/* ---- Candidates ---- */

static bool add_mark(uint32_t *marks, int value, int size) {
    if (value > 0 && value <= size)
        *marks |= 1U << (value - 1);
    return value >= 0 && value <= size;
}

/* One cell's marks: a list of values, a string of symbols, or one value. */
static bool read_marks(const cJSON *item, int size, const bt_sudoku_alphabet *alphabet,
                       uint32_t *marks) {
    if (cJSON_IsString(item)) {
        for (const char *next = item->valuestring; *next; next++)
            if (!add_mark(marks, bt_sudoku_value_of(alphabet, *next), size))
                return false;
        return true;
    }
    if (!cJSON_IsArray(item))
        return add_mark(marks, api_cell_value(item, size, alphabet), size);
    for (const cJSON *mark = item->child; mark; mark = mark->next) {
        int value = api_cell_value(mark, size, alphabet);
        if (!value || !add_mark(marks, value, size))
            return false;
    }
    return true;
}

static bool read_mark_items(const api_grid_source *source, api_grid_shape shape,
                            const bt_sudoku_alphabet *alphabet, const bt_sudoku *puzzle,
                            uint32_t *marks) {
    api_grid_items items;
    if (!api_grid_list(source, shape, &items) || !api_size_matches(source, items.size, puzzle))
        return false;
    for (int cell = 0; cell < items.size * items.size; cell++)
        if (!read_marks(items.at[cell], items.size, alphabet, &marks[cell])) {
            char expected[80];
            snprintf(expected, sizeof expected, "a list of values from 1 to %d, or null for any",
                     items.size);
            return api_grid_refuse_item(source, items.at[cell], cell, items.size, expected);
        }
    return true;
}

static bool read_mark_text(const api_grid_source *source, const bt_sudoku_alphabet *alphabet,
                           const bt_sudoku *puzzle, uint32_t *marks) {
    bt_sudoku grid;
    if (!api_grid_parse(source, alphabet, &grid) || !api_size_matches(source, grid.size, puzzle))
        return false;
    for (int cell = 0; cell < grid.size * grid.size; cell++)
        marks[cell] = grid.has_candidates ? grid.candidates[cell] : (1U << grid.cells[cell]) >> 1;
    return true;
}

bool api_read_candidates(const cJSON *json, const bt_sudoku_alphabet *alphabet, bt_sudoku *puzzle,
                         api_problem *problem) {
    api_grid_source source = {json, "candidates", problem};
    int size = puzzle->size, count = cJSON_GetArraySize(json);
    api_grid_shape shape = api_grid_shape_of(json);
    if (shape != API_GRID_STRING && (count == size * size || count > BT_SUDOKU_MAX_SIZE))
        shape = API_GRID_FLAT;
    uint32_t marks[BT_SUDOKU_MAX_CELLS] = {0}, any = (1U << size) - 1;
    if (!(shape == API_GRID_STRING || shape == API_GRID_LINES
              ? read_mark_text(&source, alphabet, puzzle, marks)
              : read_mark_items(&source, shape, alphabet, puzzle, marks)))
        return false;
    for (int cell = 0; cell < size * size; cell++)
        puzzle->candidates[cell] = (puzzle->has_candidates ? puzzle->candidates[cell] : any) &
                                   (marks[cell] ? marks[cell] : any);
    puzzle->has_candidates = true;
    return true;
}
