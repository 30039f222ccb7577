/* What a player sees of the rules that the sites do not show by themselves: drawings and words. */
#include "api/sudoku/link/fpuzzles.h"

/* One rule, while it is drawn. */
typedef struct {
    api_buffer *out;
    const link_key *key;
    const bt_rule *rule;
    int size;
} sketch;

/* A dot or a whisper with an unusual value shows it as a number. */
static bool is_numbered(const bt_rule *rule, int size) {
    return strstr(rule->type->words, "{value}") && !link_is_type(rule, "lockout") &&
           bt_rule_value(rule, size) != bt_rule_value(&(bt_rule){.type = rule->type}, size);
}

static void close_drawing(const sketch *draw) {
    json_name(draw->out, "fromConstraint", draw->key->tool);
    json_close_object(draw->out);
}

static void draw_line(const sketch *draw) {
    if (draw->key->form != LINK_LINES)
        return;
    json_open_object(draw->out, NULL);
    json_open_array(draw->out, "lines");
    link_write_cells(draw->out, NULL, draw->rule->cells, draw->rule->cell_count, draw->size);
    json_close_array(draw->out);
    json_name(draw->out, "outlineC", draw->key->ink);
    json_real(draw->out, "width", 0.25);
    close_drawing(draw);
}

static void draw_end(const sketch *draw, int index) {
    bool is_diamond = draw->key->ends == LINK_DIAMONDS;
    json_open_object(draw->out, NULL);
    link_write_cells(draw->out, "cells", &draw->rule->cells[index], 1, draw->size);
    json_name(draw->out, "baseC", draw->key->ends == LINK_BULB ? draw->key->ink : "#FFFFFF");
    json_name(draw->out, "outlineC", draw->key->ink);
    json_name(draw->out, "fontC", "#000000");
    json_real(draw->out, "width", is_diamond ? 0.6 : 0.8);
    json_real(draw->out, "height", is_diamond ? 0.6 : 0.8);
    if (is_diamond)
        json_integer(draw->out, "angle", 45);
    close_drawing(draw);
}

static void draw_circles(const sketch *draw) {
    if (draw->key->ends == LINK_BULB || draw->key->ends == LINK_CIRCLES)
        draw_end(draw, 0);
    if (draw->key->ends == LINK_CIRCLES)
        draw_end(draw, draw->rule->cell_count - 1);
}

static void draw_diamonds(const sketch *draw) {
    if (draw->key->ends == LINK_DIAMONDS) {
        draw_end(draw, 0);
        draw_end(draw, draw->rule->cell_count - 1);
    }
}

/* Outside the grid or, for a line, between its first two cells. NULL stands for the rule's value.
 */
static void draw_label(const sketch *draw, const char *symbol, double scale) {
    json_open_object(draw->out, NULL);
    if (draw->key->form == LINK_OUTSIDE) {
        link_spot spot = link_spot_of(draw->rule, draw->size);
        json_open_array(draw->out, "cells");
        link_write_name(draw->out, NULL, spot.row, spot.column);
        json_close_array(draw->out);
    } else {
        link_write_cells(draw->out, "cells", draw->rule->cells, 2, draw->size);
    }
    if (symbol)
        json_name(draw->out, "value", symbol);
    else
        link_write_value(draw->out, draw->rule->value);
    json_name(draw->out, "fontC", "#000000");
    json_real(draw->out, "size", scale);
    close_drawing(draw);
}

static void draw_text(const sketch *draw) {
    if (draw->key->form == LINK_OUTSIDE) {
        draw_label(draw, draw->key->ink, 1.2);
        draw_label(draw, NULL, 0.7);
    } else if (is_numbered(draw->rule, draw->size)) {
        draw_label(draw, NULL, 0.4);
    }
}

static void draw_cage(const sketch *draw) {
    if (draw->key->form != LINK_CELLS)
        return;
    json_open_object(draw->out, NULL);
    link_write_cells(draw->out, "cells", draw->rule->cells, draw->rule->cell_count, draw->size);
    json_name(draw->out, "outlineC", draw->key->ink);
    json_name(draw->out, "fontC", "#000000");
    close_drawing(draw);
}

/* A kind of drawing that no rule has is left out. */
static void draw_all(api_buffer *out, const char *kind, void (*draw)(const sketch *),
                     const bt_sudoku *puzzle) {
    size_t before = out->size;
    json_open_array(out, kind);
    size_t empty = out->size;
    for (int index = 0; index < puzzle->rule_count; index++) {
        const link_key *key = link_key_for(puzzle->rules[index].type);
        if (key && key->tool)
            draw(&(sketch){out, key, &puzzle->rules[index], puzzle->size});
    }
    if (out->size == empty)
        out->size = before;
    else
        json_close_array(out);
}

void link_write_drawings(api_buffer *out, const bt_sudoku *carried) {
    draw_all(out, "line", draw_line, carried);
    draw_all(out, "circle", draw_circles, carried);
    draw_all(out, "rectangle", draw_diamonds, carried);
    draw_all(out, "text", draw_text, carried);
    draw_all(out, "cage", draw_cage, carried);
}

/* ---- The rules in words ---- */

static void add_sentence(api_buffer *text, const bt_rule *rule, int size) {
    const link_key *key = link_key_for(rule->type);
    char words[BT_MAX_RULE_TEXT];
    bt_rule_describe(rule, size, words);
    buffer_add_char(text, '\n');
    if (key && key->looks)
        buffer_printf(text, "%s: ", key->looks);
    if (is_numbered(rule, size))
        buffer_printf(text, "With the number %d: ", rule->value);
    buffer_add_text(text, words);
}

/* Adds a line for each type, and for each value that changes its words. */
static void add_sentences(api_buffer *text, const bt_sudoku *puzzle) {
    for (int type = 0; bt_rule_type_at(type); type++) {
        const bt_rule_type *wanted = bt_rule_type_at(type);
        uint32_t told = 0;
        for (int index = 0; index < puzzle->rule_count; index++) {
            const bt_rule *rule = &puzzle->rules[index];
            if (rule->type != wanted)
                continue;
            uint32_t which = is_numbered(rule, puzzle->size) ? 1U << rule->value % 32 : 1;
            if (!(told & which))
                add_sentence(text, rule, puzzle->size);
            told |= which;
        }
    }
}

/* Clones all look alike, a line that jumps hides where it stops, and two clues may share a spot. */
static bool is_unclear(const bt_rule *rule, int size, bool spots[][BT_SUDOKU_MAX_SIZE + 2]) {
    const link_key *key = link_key_for(rule->type);
    link_form form = key ? key->form : LINK_FLAG;
    if (form == LINK_OUTSIDE || form == LINK_LITTLE_KILLER) {
        link_spot spot = link_spot_of(rule, size);
        bool is_taken = spots[spot.row + 1][spot.column + 1];
        spots[spot.row + 1][spot.column + 1] = true;
        return is_taken;
    }
    for (int at = 1; (form == LINK_LINES || form == LINK_ARROW) && at < rule->cell_count; at++)
        if (!link_cells_touch(rule->cells[at - 1], rule->cells[at], size))
            return true;
    return form == LINK_CLONE;
}

static void spell_out(api_buffer *text, const bt_rule *rule, int size) {
    buffer_printf(text, "\nOne %s", rule->type->noun);
    if (rule->type->needs_value)
        buffer_printf(text, " of %d", rule->value);
    buffer_add_text(text, " is");
    for (int at = 0; at < rule->cell_count; at++)
        buffer_printf(text, "%s r%dc%d",
                      rule->group_lengths.count && 2 * at == rule->cell_count ? " =" : "",
                      rule->cells[at] / size + 1, rule->cells[at] % size + 1);
    buffer_add_char(text, '.');
}

void link_write_ruleset(api_buffer *out, const bt_sudoku *carried) {
    api_buffer text = {.memory = out->memory};
    bool has_boxes = carried->box_height > 1 && carried->box_width > 1;
    buffer_printf(&text, "Put each of 1 to %d once in every row%s.", carried->size,
                  carried->has_regions ? ", column and region"
                  : has_boxes          ? ", column and box"
                                       : " and column");
    if (carried->has_candidates)
        buffer_add_text(&text, "\nA cell with pencil marks holds one of them.");
    add_sentences(&text, carried);
    bool spots[BT_SUDOKU_MAX_SIZE + 2][BT_SUDOKU_MAX_SIZE + 2] = {0};
    for (int index = 0; index < carried->rule_count; index++)
        if (is_unclear(&carried->rules[index], carried->size, spots))
            spell_out(&text, &carried->rules[index], carried->size);
    if (buffer_text(&text))
        json_string(out, "ruleset", text.data);
    else
        out->status = text.status;
    buffer_free(&text);
}
