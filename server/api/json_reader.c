#include "api/json_reader.h"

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

/* cJSON would silently end a string at a NUL, raw or escaped. */
static const char *find_nul(const char *text, const char *end) {
    const char *raw = memchr(text, '\0', (size_t)(end - text));
    if (raw)
        return raw;
    for (const char *at = text; end - at >= 6 && (at = memchr(at, '\\', (size_t)(end - at - 5)));
         at += 2)
        if (memcmp(at, "\\u0000", 6) == 0)
            return at;
    return NULL;
}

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
    if ((fault = find_nul(text, end)))
        return refuse_at(text, fault, "holds a NUL character", problem);

    const char *stop = text;
    cJSON *json = cJSON_ParseWithLengthOpts(text, size, &stop, false);
    if (!json)
        return refuse_at(text, stop, "is broken, cut short or nested too deeply", problem);
    while (stop < end && strchr(" \t\r\n", *stop))
        stop++;
    if (stop < end)
        refuse_at(text, stop, "is followed by more text", problem);
    else if (keys_are_distinct(json, problem))
        return json;
    cJSON_Delete(json);
    return NULL;
}
