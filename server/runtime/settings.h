/* The table of settings. Each is a flag, --max-queue, and a variable, BACKTRACK_MAX_QUEUE. */
#ifndef RUNTIME_SETTINGS_H
#define RUNTIME_SETTINGS_H

#include "api/option.h"

typedef enum setting {
    SETTING_THREADS,
    SETTING_ISA,
    SETTING_COMMON_COUNT, /* Those above apply to every command, the rest to `serve`. */
    SETTING_HOST = SETTING_COMMON_COUNT,
    SETTING_PORT,
    SETTING_CORS_ORIGIN,
    SETTING_ACCESS_LOG,
    SETTING_MAX_TIMEOUT_MS,
    SETTING_MAX_JSON_BYTES,
    SETTING_MAX_BATCH_BYTES,
    SETTING_MAX_UPLOAD_BYTES,
    SETTING_MAX_MEMORY_BYTES,
    SETTING_MAX_CONNECTIONS,
    SETTING_MAX_QUEUE,
    SETTING_MAX_LONG_JOBS,
    SETTING_CLIENT_TIMEOUT_MS,
    SETTING_GRACE_MS,
    SETTING_COUNT,
} setting;

extern const api_option setting_options[SETTING_COUNT];

/* Start with {0}, set the flags, then complete. */
typedef struct settings {
    api_value values[SETTING_COUNT];
    int64_t surplus_connections; /* Past the limit, this many are taken in to be told `busy`. */
} settings;

/* `source` is the flag or variable that gave the text, for the error message. */
bool settings_set(settings *all, setting which, const char *source, const char *text,
                  api_problem *problem);

/* Fills each of the first `count` settings that has no flag from the environment, or else with a
 * default that fits the machine. Every command gets SETTING_MAX_MEMORY_BYTES. Threads, long jobs
 * and connections are lowered, even if they were given, to what `ulimit` lets the process have. */
bool settings_complete(settings *all, setting count, api_problem *problem);

static inline int64_t settings_number(const settings *all, setting which) {
    return all->values[which].integer;
}

/* NULL when it is off. */
static inline const char *settings_text(const settings *all, setting which) {
    return cJSON_GetStringValue(all->values[which].json);
}

void settings_free(settings *all);

#endif
