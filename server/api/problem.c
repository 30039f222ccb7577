#include "api/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <unistr.h>

#include "api/json_writer.h"

/* A problem's type is about:blank, so its title is the name of its HTTP status. */
const api_code_info api_codes[API_CODE_COUNT] = {
    [API_OK] = {"ok", "OK", 200, 0},
    [API_BAD_JSON] = {"bad_json", "Bad Request", 400, 2},
    [API_BAD_PARAMETER] = {"bad_parameter", "Bad Request", 400, 2},
    [API_BAD_GRID] = {"bad_grid", "Bad Request", 400, 2},
    [API_NOT_FOUND] = {"not_found", "Not Found", 404, 2},
    [API_METHOD_NOT_ALLOWED] = {"method_not_allowed", "Method Not Allowed", 405, 2},
    [API_TOO_LARGE] = {"too_large", "Content Too Large", 413, 2},
    [API_CONFLICT] = {"conflict", "Unprocessable Content", 422, 3},
    [API_NOT_UNIQUE] = {"not_unique", "Unprocessable Content", 422, 3},
    [API_TIME_LIMIT] = {"time_limit", "Unprocessable Content", 422, 4},
    [API_CANCELLED] = {"cancelled", "Bad Request", 400, 1},
    [API_BUSY] = {"busy", "Service Unavailable", 503, 1},
    [API_INTERNAL] = {"internal", "Internal Server Error", 500, 1},
};

void api_make_printable(char *text) {
    uint8_t *at = (uint8_t *)text;
    while (*at) {
        ucs4_t character;
        int length = u8_strmbtouc(&character, at);
        if (length < 0 || character < ' ' || (character >= 0x7f && character < 0xa0))
            *at++ = '?';
        else
            at += length;
    }
}

bool api_fail(api_problem *problem, api_code code, const char *field, const char *format, ...) {
    /* The arguments may quote the problem that this one replaces. */
    api_problem fresh = {.code = code, .members = problem->members};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fresh.detail, sizeof fresh.detail, format, arguments);
    va_end(arguments);
    snprintf(fresh.field, sizeof fresh.field, "%s", field ? field : "");
    api_make_printable(fresh.detail);
    api_make_printable(fresh.field);
    fresh.members.size = 0;
    *problem = fresh;
    return false;
}

bool api_check(api_problem *problem, bt_status status) {
    switch (status) {
    case BT_OK:
        return true;
    case BT_STOPPED:
        return api_fail(problem, API_TIME_LIMIT, NULL,
                        "Time ran out before the answer was known. Raise timeout_ms, or ask for "
                        "less.");
    case BT_OVER_BUDGET:
        return api_fail(problem, API_BUSY, NULL,
                        "Other requests hold the memory that this one needs. Try again shortly.");
    case BT_NO_MEMORY:
        return api_fail(problem, API_BUSY, NULL, "The machine is out of memory. Try again later.");
    case BT_TOO_LARGE:
        return api_fail(problem, API_TOO_LARGE, "rules",
                        "A rule needs too large an automaton. Split it into shorter ones.");
    default:
        return api_fail(problem, API_INTERNAL, NULL, "The solver refused a checked request.");
    }
}

void api_problem_write_members(const api_problem *problem, api_buffer *out) {
    json_name(out, "code", api_codes[problem->code].name);
    json_string(out, "detail", problem->detail);
    if (problem->field[0])
        json_string(out, "field", problem->field);
    if (problem->members.size && problem->members.status == BT_OK) {
        json_key(out, NULL);
        buffer_add(out, problem->members.data, problem->members.size);
    }
}

void api_problem_write(const api_problem *problem, api_buffer *out) {
    json_open_object(out, NULL);
    json_name(out, "title", api_codes[problem->code].title);
    json_count(out, "status", api_codes[problem->code].http_status);
    api_problem_write_members(problem, out);
    buffer_add_text(out, "}\n");
}

void api_problem_clear(api_problem *problem) {
    problem->code = API_OK;
    buffer_free(&problem->members);
}
