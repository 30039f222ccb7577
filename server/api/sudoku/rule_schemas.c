/* The parts of the OpenAPI description that list the types of rule. */
#include "api/json_writer.h"
#include "api/sudoku/rules.h"

static const char *const cells_of_shape[] = {
    [BT_SHAPE_CELLS] = "Any cells.",
    [BT_SHAPE_LINE] = "The cells, in order.",
    [BT_SHAPE_LOOP] = "The cells, in order. The line may return to a cell.",
    [BT_SHAPE_NEIGHBOURS] = "Two cells that share a side.",
    [BT_SHAPE_SQUARE] = "The four cells of a 2×2 square.",
    [BT_SHAPE_GROUPS] = "Two or more groups of cells.",
    [BT_SHAPE_FULL_LINE] = "A whole row or column, from the clue inward.",
    [BT_SHAPE_DIAGONAL] = "A whole diagonal, from either end.",
};

static void write_cells(api_buffer *out, bt_rule_shape shape) {
    bool has_groups = shape == BT_SHAPE_GROUPS;
    json_open_object(out, has_groups ? "groups" : "cells");
    json_string(out, "description", cells_of_shape[shape]);
    if (has_groups) {
        json_name(out, "type", "array");
        json_open_object(out, "items");
    }
    json_name(out, "$ref", "#/components/schemas/SudokuRuleCells");
    if (has_groups)
        json_close_object(out);
    json_close_object(out);
}

static void write_list(api_buffer *out, const bt_rule_list_type *list) {
    json_open_object(out, list->name);
    json_name(out, "type", "array");
    json_open_object(out, "items");
    json_name(out, "type", list->width > 1 ? "array" : "integer");
    if (list->width > 1) {
        json_integer(out, "minItems", list->width);
        json_integer(out, "maxItems", list->width);
        json_raw(out, "items", "{\"type\":\"integer\"}");
    }
    json_close_object(out);
    json_close_object(out);
}

static void write_required(api_buffer *out, const bt_rule_type *type) {
    json_open_array(out, "required");
    json_name(out, NULL, "type");
    if (type->shape != BT_SHAPE_GRID)
        json_name(out, NULL, type->shape == BT_SHAPE_GROUPS ? "groups" : "cells");
    if (type->needs_value)
        json_name(out, NULL, type->value_name);
    for (int list = 0; list < BT_MAX_RULE_LISTS; list++)
        if (type->lists[list].required)
            json_name(out, NULL, type->lists[list].name);
    json_close_array(out);
}

static void write_type(api_buffer *out, const bt_rule_type *type) {
    json_open_object(out, NULL);
    json_name(out, "title", type->name);
    json_string(out, "description", type->words);
    json_name(out, "type", "object");
    write_required(out, type);
    json_open_object(out, "properties");
    json_key(out, "type");
    buffer_printf(out, "{\"type\":\"string\",\"enum\":[\"%s\"]}", type->name);
    if (type->shape != BT_SHAPE_GRID)
        write_cells(out, type->shape);
    if (type->value_name)
        json_raw(out, type->value_name,
                 type->needs_value ? "{\"type\":\"integer\"}"
                                   : "{\"type\":[\"integer\",\"null\"]}");
    for (int list = 0; list < BT_MAX_RULE_LISTS && type->lists[list].name; list++)
        write_list(out, &type->lists[list]);
    json_close_object(out);
    json_close_object(out);
}

void api_write_rule_schemas(api_buffer *out) {
    json_open_object(out, "SudokuRules");
    json_name(out, "description",
              "In a type's description, {value} is its number and {size} is the grid's size.");
    json_name(out, "type", "array");
    json_integer(out, "maxItems", BT_MAX_RULES);
    json_open_object(out, "items");
    json_open_array(out, "oneOf");
    for (int index = 0; bt_rule_type_at(index); index++)
        write_type(out, bt_rule_type_at(index));
    json_close_array(out);
    json_close_object(out);
    json_close_object(out);

    json_open_object(out, "ConflictUnit");
    json_name(out, "description", "The kind of house, or the type of the rule, that is broken.");
    json_name(out, "type", "string");
    json_open_array(out, "enum");
    json_raw(out, NULL, "\"row\",\"column\",\"box\",\"region\"");
    for (int index = 0; bt_rule_type_at(index); index++)
        json_name(out, NULL, bt_rule_type_at(index)->name);
    json_close_array(out);
    json_close_object(out);
}
