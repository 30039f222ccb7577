/* Tells the drawings that only show a rule of the link from those that may stand for another. */
#include <ctype.h>

#include "api/sudoku/link/fpuzzles.h"

static const char *const drawings[] = {"line", "text", "circle", "rectangle", "cage"};
enum { DRAWINGS = sizeof drawings / sizeof *drawings, TICKS_PER_COMPARISON = 3 };

bool link_is_drawing(const char *key) {
    for (int index = 0; index < DRAWINGS; index++)
        if (strcmp(key, drawings[index]) == 0)
            return true;
    return false;
}

/* A tool's key is its name in lower case without spaces, but all whispers share one. */
static bool has_rule_of_tool(const cJSON *json, const char *tool) {
    char key[32];
    size_t length = 0;
    for (const char *next = tool; *next && length + 1 < sizeof key; next++)
        if (*next != ' ')
            key[length++] = (char)tolower((unsigned char)*next);
    key[length] = '\0';
    bool is_whisper = strcmp(key, "germanwhispers") == 0 || strcmp(key, "dutchwhispers") == 0;
    const char *name = is_whisper ? "whispers" : key;
    return link_key_named(name) && link_has_content(json_member(json, name));
}

static bool follows(const bt_rule *rule, const int *path, int length) {
    bool forward = rule->cell_count == length, backward = forward;
    for (int index = 0; index < length && (forward || backward); index++) {
        forward &= rule->cells[index] == path[index];
        backward &= rule->cells[index] == path[length - 1 - index];
    }
    return forward || backward;
}

/* Older scripts name no tool. A line over a rule that sites draw by themselves is something else.
 */
static bool traces_a_rule(const cJSON *line, const bt_sudoku *puzzle, bt_budget *budget) {
    int path[BT_MAX_RULE_CELLS], length = 0;
    for (const cJSON *cell = line->child; cell && length < BT_MAX_RULE_CELLS; cell = cell->next)
        path[length++] = link_cell(cell, puzzle->size);
    if (!bt_budget_spend(budget, TICKS_PER_COMPARISON * (uint64_t)puzzle->rule_count))
        return false;
    for (int index = 0; index < puzzle->rule_count; index++) {
        const bt_rule *rule = &puzzle->rules[index];
        const link_key *key = follows(rule, path, length) ? link_key_for(rule->type) : NULL;
        if (key && key->form == LINK_LINES && key->tool)
            return true;
    }
    return false;
}

/* SudokuPad keeps titles ("title: ...") and the lamps of its fog in cages that it does not draw. */
static bool is_hidden_cage(const cJSON *cage) {
    const char *value = cJSON_GetStringValue(json_member(cage, "value"));
    if (!value)
        return false;
    size_t letters = strspn(value, "abcdefghijklmnopqrstuvwxyz");
    return (letters && strncmp(value + letters, ": ", 2) == 0) || strcmp(value, "FOW") == 0 ||
           strcmp(value, "FOGLIGHT") == 0;
}

static bool is_explained(api_call *call, const cJSON *json, const char *kind, const cJSON *drawing,
                         const bt_sudoku *puzzle) {
    if (!cJSON_IsObject(drawing))
        return false;
    const char *tool = cJSON_GetStringValue(json_member(drawing, "fromConstraint"));
    if (tool)
        return has_rule_of_tool(json, tool);
    if (strcmp(kind, "cage") == 0)
        return is_hidden_cage(drawing);
    const cJSON *lines = json_member(drawing, "lines");
    if (strcmp(kind, "line") != 0 || !cJSON_IsArray(lines))
        return false;
    for (const cJSON *line = lines->child; line; line = line->next)
        if (!traces_a_rule(line, puzzle, &call->budget))
            return false;
    return true;
}

bool link_note_drawings(api_call *call, const cJSON *json, const bt_sudoku *puzzle) {
    for (int index = 0; index < DRAWINGS; index++) {
        const cJSON *list = json_member(json, drawings[index]);
        if (!link_has_content(list))
            continue;
        const cJSON *drawing = list->child;
        while (drawing && is_explained(call, json, drawings[index], drawing, puzzle))
            drawing = drawing->next;
        if (drawing || !cJSON_IsArray(list))
            api_note_ignored(call, drawings[index]);
    }
    return api_check(&call->problem, call->budget.stopped ? BT_STOPPED : BT_OK);
}
