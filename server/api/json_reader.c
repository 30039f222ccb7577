#include "api/json_reader.h"

#include <ctype.h>
#include <unistr.h>

/* Far more than any request has. It bounds the search for repeated keys. */
enum { MAX_MEMBERS = 200 };

static cJSON *refuse_at(const char *text, const char *fault, const char *what,
                        api_problem *problem) {
    size_t line = 1;
    const char *line_start = text;
    for (const char *at = text; at < fault; at++)
        if (*at == '\n') {
            line++;
            line_start = at + 1;
        }
    api_fail(problem, API_BAD_JSON, NULL, "The JSON %s at line %zu, column %td.", what, line,
             fault - line_start + 1);
    return NULL;
}

/* ---- Tokens that cJSON takes although they are not JSON, or would cut short ---- */

/* The text still to be checked. Each `skip` moves past one token, or stops at its fault. */
typedef struct {
    const char *at, *end;
    const char *fault; /* What is wrong at `at`, or NULL. */
} scanner;

static bool skip_any_of(scanner *scan, char one, char other) {
    bool found = scan->at < scan->end && (*scan->at == one || *scan->at == other);
    scan->at += found;
    return found;
}

static size_t skip_digits(scanner *scan) {
    const char *start = scan->at;
    while (scan->at < scan->end && *scan->at >= '0' && *scan->at <= '9')
        scan->at++;
    return (size_t)(scan->at - start);
}

static void skip_number(scanner *scan) {
    const char *start = scan->at;
    skip_any_of(scan, '-', '-');
    const char *whole = scan->at;
    size_t digits = skip_digits(scan);
    if (digits > 1 && *whole == '0')
        scan->fault = "has a number with a leading zero";
    else if (!digits || (skip_any_of(scan, '.', '.') && !skip_digits(scan)))
        scan->fault = "has a number with a digit missing";
    if (scan->fault) {
        scan->at = start;
    } else if (skip_any_of(scan, 'e', 'E')) {
        skip_any_of(scan, '+', '-');
        skip_digits(scan);
    }
}

static void skip_escape(scanner *scan) {
    const char *after = scan->at + 1;
    if (after < scan->end && *after == 'u') {
        for (int digit = 1; digit <= 4; digit++)
            if (digit >= scan->end - after || !isxdigit((unsigned char)after[digit]))
                scan->fault = "has \\u without four hex digits (write a backslash as \\\\)";
        if (!scan->fault && memcmp(after, "u0000", 5) == 0)
            scan->fault = "holds a NUL character";
    } else if (after == scan->end || !*after || !strchr("\"\\/bfnrt", *after)) {
        scan->fault = "has an unknown escape (write a backslash as \\\\)";
    }
    if (!scan->fault)
        scan->at += 2;
}

static const char *name_control(char byte) {
    return byte == '\0'                   ? "holds a NUL character"
           : byte == '\n' || byte == '\r' ? "has a line break in a string (write it as \\n)"
           : byte == '\t'                 ? "has a tab in a string (write it as \\t)"
                                          : "holds a control character";
}

static void skip_string(scanner *scan) {
    for (scan->at++; scan->at < scan->end && !scan->fault && !skip_any_of(scan, '"', '"');)
        if (*scan->at == '\\')
            skip_escape(scan);
        else if ((unsigned char)*scan->at < ' ')
            scan->fault = name_control(*scan->at);
        else
            scan->at++;
}

static bool is_white_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static scanner find_bad_token(const char *text, const char *end) {
    scanner scan = {text, end, NULL};
    while (scan.at < end && !scan.fault)
        if (*scan.at == '"')
            skip_string(&scan);
        else if (*scan.at == '-' || (*scan.at >= '0' && *scan.at <= '9'))
            skip_number(&scan);
        else if ((unsigned char)*scan.at < ' ' && !is_white_space(*scan.at))
            scan.fault = name_control(*scan.at);
        else
            scan.at++;
    return scan;
}

/* ---- The value ---- */

static bool keys_are_distinct(const cJSON *container, api_problem *problem) {
    int members = 0;
    for (const cJSON *item = container->child; item; item = item->next) {
        if (item->string && ++members > MAX_MEMBERS)
            return api_fail(problem, API_BAD_JSON, NULL, "An object has more than %d members.",
                            MAX_MEMBERS);
        if (item->string && cJSON_GetObjectItemCaseSensitive(container, item->string) != item)
            return api_fail(problem, API_BAD_PARAMETER, item->string,
                            "\"%.60s\" is given twice. Give it once.", item->string);
        if (item->child && !keys_are_distinct(item, problem))
            return false;
    }
    return true;
}

cJSON *json_parse(const char *text, size_t size, api_problem *problem) {
    const char *end = text + size;
    const char *fault = (const char *)u8_check((const uint8_t *)text, size);
    if (fault)
        return refuse_at(text, fault, "is not UTF-8", problem);

    const char *stop = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size, &stop, false);
    while (json && stop < end && is_white_space(*stop))
        stop++;
    scanner token = find_bad_token(text, end);
    if (token.fault && token.at <= stop) /* Of two faults, the earlier is the cause. */
        refuse_at(text, token.at, token.fault, problem);
    else if (!json)
        refuse_at(text, stop, "is broken, cut short or nested too deeply", problem);
    else if (stop < end)
        refuse_at(text, stop, "is followed by more text", problem);
    else if (keys_are_distinct(json, problem))
        return json;
    cJSON_Delete(json);
    return NULL;
}
