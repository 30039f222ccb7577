/* A line on the terminal that shows how far long work has come. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct cli_progress {
    pthread_mutex_t lock;
    bool enabled, drawn;
    uint64_t started_ns, next_draw_ns;
} cli_progress;

/* It draws only if standard error is a terminal. */
void cli_progress_init(cli_progress *progress);

/* `done` is from 0 to 1. Any thread may call it. */
void cli_progress_show(cli_progress *progress, double done);

void cli_progress_clear(cli_progress *progress);

#endif
