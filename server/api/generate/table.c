#include "api/generate/table.h"

/* Where a value ends: at a comma or at the object's brace. */
static const char *end_of_value(const char *value, const char *end) {
    if (*value == '"')
        return (const char *)memchr(value + 1, '"', (size_t)(end - value)) + 1;
    for (int depth = 0; value < end && (depth || *value != ','); value++)
        depth += (*value == '[') - (*value == ']');
    return value;
}

static void write_field(api_buffer *out, const char *value, const char *end) {
    if (*value != '[') {
        bool is_string = *value == '"';
        buffer_add(out, value + is_string, (size_t)(end - value - 2 * is_string));
        return;
    }
    buffer_add_char(out, '"');
    for (; value < end; value++)
        buffer_add(out, *value == '"' ? "\"\"" : value, *value == '"' ? 2 : 1);
    buffer_add_char(out, '"');
}

void api_table_write(api_buffer *out, const api_buffer *object, api_table_part part) {
    const char *brace = object->data + object->size - 1;
    for (const char *name = object->data + 1; name < brace;) {
        const char *colon = end_of_value(name, brace), *end = end_of_value(colon + 1, brace);
        if (part == API_TABLE_HEADER)
            write_field(out, name, colon);
        else
            write_field(out, colon + 1, end);
        if (end < brace)
            buffer_add_char(out, ',');
        name = end + 1;
    }
}
