#include "runtime/log.h"

#include <stdio.h>
#include <time.h>

#include "api/problem.h"

api_buffer log_begin(const char *level, const char *event) {
    struct timespec now;
    struct tm calendar;
    char seconds[32];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(seconds, sizeof seconds, "%FT%T", gmtime_r(&now.tv_sec, &calendar));

    api_buffer line = {0};
    buffer_printf(&line, "{\"time\":\"%s.%03ldZ\"", seconds, now.tv_nsec / 1000000);
    json_name(&line, "level", level);
    json_name(&line, "event", event);
    return line;
}

void log_add_quote(api_buffer *line, const char *key, const char *text) {
    char quote[256];
    snprintf(quote, sizeof quote, "%s", text);
    api_make_printable(quote);
    json_string(line, key, quote);
}

void log_end(api_buffer *line) {
    buffer_add_text(line, "}\n");
    if (line->status == BT_OK)
        fwrite(line->data, 1, line->size, stderr);
    buffer_free(line);
}
