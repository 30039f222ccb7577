#include "runtime/log.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/param.h>
#include <time.h>
#include <unistd.h>

#include "api/problem.h"
#include "runtime/thread.h"

enum { BATCH_BYTES = 512 << 10, STACK_BYTES = 256 << 10, FLUSH_MS = 500 };

typedef struct {
    size_t size;
    char lines[BATCH_BYTES];
} batch;

/* Lines are added to one batch while the other is written. */
static batch batches[2];
static batch *filling = batches;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_lines = PTHREAD_COND_INITIALIZER;
static _Atomic uint64_t unwritten_bytes, dropped_lines;

/* ---- The thread that writes ---- */

/* Writes whole lines in pieces that a pipe keeps apart from those of other processes. */
static void write_lines(const char *at, const char *end) {
    while (at < end) {
        size_t size = MIN((size_t)(end - at), PIPE_BUF);
        const char *last = memrchr(at, '\n', size);
        ssize_t written = write(STDERR_FILENO, at, last ? (size_t)(last + 1 - at) : size);
        if (written > 0)
            at += written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            break;
    }
    for (; at < end; at++)
        dropped_lines += *at == '\n';
}

static void *run_writer(void *unused) {
    for (;;) {
        pthread_mutex_lock(&lock);
        while (!filling->size)
            pthread_cond_wait(&has_lines, &lock);
        batch *full = filling;
        filling = &batches[full == batches];
        pthread_mutex_unlock(&lock);
        write_lines(full->lines, full->lines + full->size);
        unwritten_bytes -= full->size;
        full->size = 0;
    }
    return unused;
}

bool log_open(void) {
    return thread_start(NULL, STACK_BYTES, run_writer, NULL);
}

void log_flush(void) {
    for (int waited_ms = 0; unwritten_bytes && waited_ms < FLUSH_MS; waited_ms++)
        poll(NULL, 0, 1);
}

uint64_t log_dropped(void) {
    return dropped_lines;
}

/* ---- Lines ---- */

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
    pthread_mutex_lock(&lock);
    if (line->status == BT_OK && line->size <= BATCH_BYTES - filling->size) {
        memcpy(filling->lines + filling->size, line->data, line->size);
        filling->size += line->size;
        unwritten_bytes += line->size;
        pthread_cond_signal(&has_lines);
    } else {
        dropped_lines++;
    }
    pthread_mutex_unlock(&lock);
    buffer_free(line);
}
