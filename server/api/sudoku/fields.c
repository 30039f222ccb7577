/* Splits a record into its fields. */
#include <stdio.h>

#include "api/json_members.h"
#include "api/sudoku/record.h"

api_record api_record_of(bt_sudoku_record_kind kind, const bt_sudoku_record *found) {
    api_record record = {kind,       found->line,    found->text, found->length,
                         found->row, &found->puzzle, NULL};
    if (kind == BT_RECORD_ROW || kind == BT_RECORD_INVALID) {
        record.text = found->reason;
        record.length = strlen(found->reason);
    }
    return record;
}

void api_fields_init(api_fields *fields, const api_operation *operation) {
    fields->operation = operation;
    fields->puzzle_option = api_option_index(operation, "puzzle");
    fields->unread = (api_buffer){0};
    fields->count = fields->columns = fields->name_count = 0;
}

static void set_name(const api_fields *fields, api_name *name, const char *text, size_t length) {
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, text);
    api_make_printable(name->text);
    name->length = strlen(name->text);
    name->role = api_role_of(fields->operation, name->text);
    name->was_unread = name->is_repeated = false;
    for (const api_name *other = fields->names; other < name; other++)
        name->is_repeated |= strcmp(other->text, name->text) == 0;
}

bool api_fields_set_header(api_fields *fields, bt_table_row header, int puzzle_column,
                           api_problem *problem) {
    fields->columns = 0;
    fields->puzzle_column = puzzle_column;
    for (bt_table_field field; bt_table_next_field(&header, &field); fields->columns++) {
        if (fields->columns == API_MAX_FIELDS)
            return api_fail(problem, API_BAD_GRID, NULL, "A table has at most %d columns.",
                            API_MAX_FIELDS);
        for (; field.length && *field.text == ' '; field.length--)
            field.text++;
        while (field.length && field.text[field.length - 1] == ' ')
            field.length--;
        api_name *name = &fields->names[fields->columns];
        set_name(fields, name, field.text, field.length);
        if (fields->columns == puzzle_column)
            name->role = (api_role){.kind = API_ROLE_PUZZLE};
    }
    fields->name_count = fields->columns;
    return true;
}

static void split_row(api_fields *fields, bt_table_row row) {
    bt_table_field field;
    for (; fields->count < fields->columns && bt_table_next_field(&row, &field); fields->count++)
        fields->at[fields->count] = (api_field){.name = &fields->names[fields->count],
                                                .text = field.text,
                                                .length = field.length,
                                                .is_quoted = field.quoted};
    fields->puzzle = fields->puzzle_column < fields->count ? fields->puzzle_column : -1;
}

/* Records tend to have the same members in the same order, so each place remembers its name. */
static bool name_member(api_fields *fields, json_span written, api_problem *problem) {
    api_name *name = fields->at[fields->count].name = &fields->names[fields->count];
    const char *text = written.text + 1;
    size_t length = written.length - 2;
    if (written.is_simple && fields->count < fields->name_count && name->length == length &&
        memcmp(name->text, text, length) == 0)
        return true;
    cJSON *parsed = written.is_simple ? NULL : json_parse(written.text, written.length, problem);
    if (!written.is_simple && !parsed)
        return false;
    set_name(fields, name, parsed ? parsed->valuestring : text,
             parsed ? strlen(parsed->valuestring) : length);
    cJSON_Delete(parsed);
    fields->name_count = fields->count + !name->is_repeated;
    return !name->is_repeated || api_fail(problem, API_BAD_PARAMETER, name->text,
                                          "\"%.60s\" is given twice. Give it once.", name->text);
}

/* Has the strict parser say what is wrong. */
static bool refuse_json(api_fields *fields, const api_record *record, api_problem *problem) {
    fields->count = 0;
    cJSON *json = json_parse(record->text, record->length, problem);
    if (json && problem->code == API_OK)
        api_fail(problem, API_BAD_JSON, NULL, "A record has at most %d members.", API_MAX_FIELDS);
    cJSON_Delete(json);
    return false;
}

static bool split_object(api_fields *fields, const api_record *record, api_problem *problem) {
    json_members members = {record->text, record->text + record->length, false};
    int best_rank = 0;
    for (json_span name, value; json_next_member(&members, &name, &value); fields->count++) {
        if (fields->count == API_MAX_FIELDS || !name_member(fields, name, problem))
            return refuse_json(fields, record, problem);
        api_field *field = &fields->at[fields->count];
        const api_role *role = &field->name->role;
        *field = (api_field){.name = field->name,
                             .text = value.text,
                             .length = value.length,
                             .is_simple = value.is_simple};
        if (role->kind == API_ROLE_PUZZLE && role->number > best_rank) {
            best_rank = role->number;
            fields->puzzle = fields->count;
        }
    }
    return members.closed || refuse_json(fields, record, problem);
}

bool api_fields_split(api_fields *fields, const api_record *record, api_problem *problem) {
    fields->count = 0;
    fields->puzzle = -1;
    fields->is_json = record->kind == BT_RECORD_JSON;
    if (record->row.next)
        split_row(fields, record->row);
    return !fields->is_json || *record->text != '{' || split_object(fields, record, problem);
}

bool api_fields_check(api_fields *fields, const api_record *record, api_problem *problem) {
    for (const api_field *field = fields->at; field < fields->at + fields->count; field++) {
        if (!fields->is_json || field->is_simple || field->is_parsed)
            continue;
        cJSON *json = json_parse(field->text, field->length, &(api_problem){0});
        if (!json) {
            api_problem_clear(problem);
            return refuse_json(fields, record, problem);
        }
        cJSON_Delete(json);
    }
    return true;
}
