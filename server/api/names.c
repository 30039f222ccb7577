#include "api/names.h"

#include <stdio.h>

#include "api/json_writer.h"
#include "api/problem.h"

enum { LONGEST_NAME = 60, FULL_SET_BYTES = 4096 };

/* Each name ends with a NUL. Returns the one after `name`, or the first for NULL; or else NULL. */
static const char *name_after(const api_buffer *names, const char *name) {
    size_t offset = name ? (size_t)(name - names->data) + strlen(name) + 1 : 0;
    return offset < names->size ? names->data + offset : NULL;
}

void api_names_add(api_buffer *names, const char *name, size_t length) {
    char copy[LONGEST_NAME + 1];
    snprintf(copy, sizeof copy, "%.*s", length < LONGEST_NAME ? (int)length : LONGEST_NAME, name);
    api_make_printable(copy);
    for (const char *known = NULL; (known = name_after(names, known));)
        if (strcmp(known, copy) == 0)
            return;
    if (names->size < FULL_SET_BYTES)
        buffer_add(names, copy, strlen(copy) + 1);
}

void api_names_add_all(api_buffer *names, const api_buffer *others) {
    for (const char *name = NULL; (name = name_after(others, name));)
        api_names_add(names, name, strlen(name));
}

void api_names_write(const api_buffer *names, api_buffer *out, const char *key) {
    if (!names->size)
        return;
    json_open_array(out, key);
    for (const char *name = NULL; (name = name_after(names, name));)
        json_string(out, NULL, name);
    json_close_array(out);
}

void api_names_list(const api_buffer *names, api_buffer *out) {
    for (const char *name = NULL; (name = name_after(names, name));)
        buffer_printf(out, "%s%s", name == names->data ? "" : ", ", name);
}
