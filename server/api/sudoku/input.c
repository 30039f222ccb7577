#include "api/sudoku/input.h"

#include <ctype.h>

#include "api/sudoku/variants.h"

const api_option api_puzzle_option = {
    "puzzle",
    "The grid: text in any common layout, rows of numbers, or a flat array. A blank is 0, a dot, "
    "_, x or null, and values above 9 are A to P in text.",
    API_JSON, .schema = "SudokuGrid"};
const api_option api_box_height_option = {
    "box_height", "Rows in a box. By default boxes are the squarest for the size, wider than high.",
    API_INTEGER, .minimum = 1, .maximum = BT_SUDOKU_MAX_SIZE};
const api_option api_box_width_option = {"box_width", "Columns in a box.", API_INTEGER,
                                         .minimum = 1, .maximum = BT_SUDOKU_MAX_SIZE};
const api_option api_regions_option = {
    "regions", "Jigsaw: a grid of labels. The cells that share a label replace a box.", API_JSON,
    .schema = "SudokuRegions"};
const api_option api_diagonal_option = {"diagonal", "Both long diagonals hold each value once.",
                                        API_BOOLEAN, .has_default = true};
const api_option api_cages_option = {
    "cages",
    "Killer: groups of cells with a sum and no repeated value. With cages, puzzle may be left out.",
    API_JSON, .schema = "SudokuCages"};
const api_option api_candidates_option = {
    "candidates", "Pencil marks: for each cell the values that it may take, or none for any.",
    API_JSON, .schema = "SudokuCandidates"};
const api_option api_symbols_option = {
    "symbols", "The characters that stand for the values in text, such as 0123456789ABCDEF.",
    API_TEXT, .maximum = BT_SUDOKU_MAX_SIZE};
const api_option api_entries_option = {
    "entries", "What the player has filled in, as a grid like puzzle. It may repeat the givens.",
    API_JSON, .schema = "SudokuGrid"};

/* The options, in the order of API_SUDOKU_OPTIONS. */
enum {
    PUZZLE,
    BOX_HEIGHT,
    BOX_WIDTH,
    REGIONS,
    DIAGONAL,
    CAGES,
    CANDIDATES,
    SYMBOLS,
    RULES,
    ENTRIES,
    FIELDS
};
static const api_option *const options[FIELDS] = {API_SUDOKU_OPTIONS, &api_entries_option};

static bool read_symbols(const api_value *symbols, api_grid_style *style, api_problem *problem) {
    style->has_symbols = symbols->given;
    return !symbols->given ||
           bt_sudoku_alphabet_init(&style->symbols, symbols->json->valuestring) ||
           api_fail(problem, API_BAD_PARAMETER, "symbols",
                    "symbols must be 4 to 25 different characters, one for each value: letters A "
                    "to Z, digits or any of @$%%&*?.");
}

static int size_without_puzzle(const api_value *fields, const api_grid_style *style) {
    int size = (int)(fields[BOX_HEIGHT].integer * fields[BOX_WIDTH].integer);
    if (!size && style->has_symbols)
        size = style->symbols.size;
    if (!size && fields[REGIONS].given)
        size = api_size_of_regions(fields[REGIONS].json);
    if (!size && fields[CANDIDATES].given)
        size = api_size_of_candidates(fields[CANDIDATES].json);
    if (!size && fields[CAGES].given)
        size = api_size_of_cages(fields[CAGES].json);
    if (!size && fields[RULES].given)
        size = api_size_of_rules(fields[RULES].json);
    return size >= BT_SUDOKU_MIN_SIZE && size <= BT_SUDOKU_MAX_SIZE ? size : 9;
}

static bool read_givens(const api_value *fields, api_sudoku *sudoku, api_problem *problem) {
    if (fields[PUZZLE].given)
        return api_grid_read(&(api_grid_source){fields[PUZZLE].json, "puzzle", problem},
                             &sudoku->style, &sudoku->puzzle);
    sudoku->style.shape = API_GRID_STRING;
    sudoku->style.cells = API_CELL_NUMBER;
    bt_sudoku_init(&sudoku->puzzle, size_without_puzzle(fields, &sudoku->style));
    return fields[CAGES].given || fields[CANDIDATES].given || fields[RULES].given ||
           api_fail(problem, API_BAD_PARAMETER, "puzzle", "puzzle is missing. %s",
                    api_puzzle_option.help);
}

static bool read_boxes(const api_value *fields, bt_sudoku *puzzle, api_problem *problem) {
    int size = puzzle->size;
    int height = (int)fields[BOX_HEIGHT].integer, width = (int)fields[BOX_WIDTH].integer;
    const char *field = height ? "box_height" : "box_width";
    if (fields[REGIONS].given)
        return height || width ? api_fail(problem, API_BAD_PARAMETER, field,
                                          "%s has no effect, as regions replace the boxes. Leave "
                                          "one of them out.",
                                          field)
                               : api_read_regions(fields[REGIONS].json, puzzle, problem);
    if (!height && !width)
        return puzzle->box_height > 1 ||
               api_fail(problem, API_BAD_GRID, "puzzle",
                        "The puzzle has %d cells, and a %dx%d grid has no boxes. A 9x9 puzzle has "
                        "81 cells; a jigsaw needs regions.",
                        size * size, size, size);
    puzzle->box_height = height ? height : size / width;
    puzzle->box_width = width ? width : size / height;
    return puzzle->box_height * puzzle->box_width == size ||
           api_fail(problem, API_BAD_PARAMETER, field,
                    "box_height times box_width must be %d, the size of the puzzle.", size);
}

static bool read_entries(const cJSON *json, api_sudoku *sudoku, api_problem *problem) {
    api_grid_source source = {json, "entries", problem};
    api_grid_style style = sudoku->style;
    bt_sudoku entries;
    if (!api_grid_read(&source, &style, &entries) ||
        !api_size_matches(&source, entries.size, &sudoku->puzzle))
        return false;
    for (int cell = 0, size = entries.size; cell < size * size; cell++) {
        int given = sudoku->filled[cell], entry = entries.cells[cell];
        if (given && entry && entry != given)
            return api_fail(
                problem, API_BAD_GRID, "entries",
                "entries has %d in r%dc%d, where the puzzle gives %d. Repeat the given, "
                "or leave the cell blank.",
                entry, cell / size + 1, cell % size + 1, given);
        sudoku->filled[cell] |= (uint8_t)entry;
    }
    return true;
}

static bool read_fields(const api_value *fields, api_sudoku *sudoku, api_problem *problem) {
    bt_sudoku *puzzle = &sudoku->puzzle;
    if (!read_symbols(&fields[SYMBOLS], &sudoku->style, problem) ||
        !read_givens(fields, sudoku, problem) || !read_boxes(fields, puzzle, problem))
        return false;
    const bt_sudoku_alphabet *alphabet = api_alphabet(&sudoku->style);
    if (alphabet && alphabet->size != puzzle->size)
        return api_fail(problem, API_BAD_PARAMETER, "symbols",
                        "There are %d symbols, but the puzzle is %dx%d.", alphabet->size,
                        puzzle->size, puzzle->size);
    puzzle->diagonal = fields[DIAGONAL].integer;
    memcpy(sudoku->filled, puzzle->cells, sizeof sudoku->filled);
    return (!fields[CAGES].given || api_read_cages(fields[CAGES].json, puzzle, problem)) &&
           (!fields[CANDIDATES].given ||
            api_read_candidates(fields[CANDIDATES].json, alphabet, puzzle, problem)) &&
           (!fields[ENTRIES].given || read_entries(fields[ENTRIES].json, sudoku, problem));
}

bool api_sudoku_from_call(api_call *call, api_sudoku *sudoku) {
    api_value fields[FIELDS];
    for (int field = 0; field < FIELDS; field++)
        fields[field] = *api_value_of(call, options[field]);
    return read_fields(fields, sudoku, &call->problem) &&
           (!fields[RULES].given || api_read_rules(call, fields[RULES].json, &sudoku->puzzle));
}

/* Other members are the caller's own. But to pass over "diagnal" would solve another puzzle. */
static bool take_member(const cJSON *member, api_value *fields, api_problem *problem) {
    enum { LONG_NAME = 7 };
    const char *name = member->string;
    api_suggestion suggestion = {.typed = name};
    for (int field = 0; field < ENTRIES; field++) {
        const char *known = options[field]->name;
        if (strcmp(name, known) == 0)
            return cJSON_IsNull(member) ||
                   api_value_from_json(options[field], member, &fields[field], problem);
        if (field != PUZZLE && tolower((unsigned char)name[0]) == known[0])
            api_suggestion_consider(&suggestion, known);
    }
    return !suggestion.nearest || suggestion.distance > (strlen(name) < LONG_NAME ? 1 : 2) ||
           api_fail(problem, API_BAD_PARAMETER, name,
                    "\"%.60s\" looks like the option \"%s\". Spell it so, or rename it.", name,
                    suggestion.nearest);
}

bool api_sudoku_from_json(const cJSON *json, api_sudoku *sudoku, api_problem *problem) {
    api_value fields[FIELDS] = {0};
    if (!cJSON_IsObject(json))
        fields[PUZZLE] = (api_value){.given = true, .json = json};
    else
        for (const cJSON *member = json->child; member; member = member->next)
            if (!take_member(member, fields, problem))
                return false;
    if (fields[RULES].given)
        return api_fail(problem, API_BAD_PARAMETER, "rules", "Only a single puzzle takes rules.");
    return read_fields(fields, sudoku, problem);
}

static void write_cages(api_buffer *out, const bt_sudoku *puzzle) {
    int size = puzzle->size;
    json_open_array(out, "cages");
    for (int cage = 0; cage < puzzle->cage_count; cage++) {
        json_open_object(out, NULL);
        json_count(out, "sum", puzzle->cage_sums[cage]);
        json_open_array(out, "cells");
        for (int cell = 0; cell < size * size; cell++)
            if (puzzle->cage_of[cell] == cage)
                json_cell(out, NULL, cell / size, cell % size);
        json_close_array(out);
        json_close_object(out);
    }
    json_close_array(out);
}

void api_sudoku_write_rules(api_buffer *out, const bt_sudoku *puzzle) {
    static const api_grid_style rows = {.shape = API_GRID_ROWS};
    bt_sudoku usual;
    bt_sudoku_init(&usual, puzzle->size);
    if (puzzle->has_regions) {
        api_grid_write(out, "regions", puzzle->regions, puzzle->size, &rows);
    } else if (puzzle->box_height != usual.box_height || puzzle->box_height == 1) {
        json_integer(out, "box_height", puzzle->box_height);
        json_integer(out, "box_width", puzzle->box_width);
    }
    if (puzzle->diagonal)
        json_boolean(out, "diagonal", true);
    if (puzzle->cage_count)
        write_cages(out, puzzle);
    api_write_rules(out, puzzle);
}
