#include "http/server.h"

#include <errno.h>
#include <malloc.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "http/internal.h"
#include "http/socket.h"
#include "runtime/log.h"

enum {
    WORKER_NICENESS = 5,
    PAUSE_MS = 5,
    TIDY_MS = 1000,
    LAST_CALL_MS = 100,     /* For a request that is on its way when the listener closes. */
    LAST_REPLIES_MS = 2000, /* For cancelled jobs to end, and for replies to be read. */
};

typedef struct {
    http_server server;
    int listener, signals;
    int next_loop;
} acceptor;

/* Deals out the connections that wait. Returns false if one must stay in the backlog for now. */
static bool accept_waiting(acceptor *front) {
    http_server *server = &front->server;
    int64_t most = settings_number(server->config, SETTING_MAX_CONNECTIONS) +
                   server->config->surplus_connections;
    int arriving = server->arriving; /* Read first, so that none is missed as it moves on. */
    for (int64_t room = most - arriving - server->connections; room > 0; room--) {
        int socket = accept4(front->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0)
            return errno == EAGAIN || errno == ECONNABORTED;
        loop_adopt(&server->loops[front->next_loop], socket);
        if (++front->next_loop == server->loop_count)
            front->next_loop = 0;
    }
    return false;
}

/* Accepts connections for at most `wait_ms`. Returns true if a signal to stop has come. */
static bool attend(acceptor *front, int wait_ms) {
    struct pollfd sources[] = {{.fd = front->signals, .events = POLLIN},
                               {.fd = front->listener, .events = POLLIN}};
    poll(sources, 2, front->server.crowded ? 0 : wait_ms);
    front->server.crowded = sources[1].revents && !accept_waiting(front);
    if (front->server.crowded)
        poll(sources, 1, PAUSE_MS);
    struct signalfd_siginfo signal;
    return sources[0].revents && read(front->signals, &signal, sizeof signal) > 0;
}

static void serve(acceptor *front) {
    uint64_t next_tidy_ns = 0;
    while (!attend(front, TIDY_MS))
        if (bt_now_ns() >= next_tidy_ns && !pool_measure(front->server.pool).running) {
            malloc_trim(0);
            next_tidy_ns = bt_now_ns() + TIDY_MS * NS_PER_MS;
        }
}

static void enter_phase(http_server *server, http_phase phase) {
    server->phase = phase;
    for (int index = 0; index < server->loop_count; index++)
        loop_wake(&server->loops[index]);
}

static int requests_left(const http_server *server, bool accepted_only) {
    int count = 0;
    for (const http_loop *loop = server->loops; loop < server->loops + server->loop_count; loop++)
        count += accepted_only ? loop->accepted_requests : loop->open_requests;
    return count;
}

/* The listener stays open through the grace period, so that /readyz can say why work is refused.
 * A second signal ends that period. */
static void wind_down(acceptor *front) {
    http_server *server = &front->server;
    enter_phase(server, HTTP_DRAINING);
    api_buffer line = log_begin("info", "stopping");
    json_integer(&line, "requests", requests_left(server, true));
    log_end(&line);

    uint64_t grace_ms = (uint64_t)settings_number(server->config, SETTING_GRACE_MS);
    uint64_t until_ns = bt_now_ns() + grace_ms * NS_PER_MS;
    while (requests_left(server, true) && bt_now_ns() < until_ns && !attend(front, PAUSE_MS))
        continue;

    enter_phase(server, HTTP_CANCELLING);
    accept_waiting(front);
    close(front->listener);
    poll(NULL, 0, server->connections ? LAST_CALL_MS : PAUSE_MS);
    until_ns = bt_now_ns() + LAST_REPLIES_MS * NS_PER_MS;
    while (requests_left(server, false) && bt_now_ns() < until_ns)
        poll(NULL, 0, PAUSE_MS);
}

static void tune_process(void) {
    /* Left alone, glibc keeps up to 64 MiB of freed memory per arena, outside our budgets. */
    mallopt(M_MMAP_THRESHOLD, 2 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* A log that reaches `ulimit -f` only loses lines. */
}

/* Blocks the signals before any thread starts, so that all threads inherit that. */
static int open_signals(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

static bool start_threads(http_server *server) {
    const settings *config = server->config;
    int threads = (int)settings_number(config, SETTING_THREADS);
    server->pool = pool_create((pool_limits){
        .threads = threads,
        .queue = (int)settings_number(config, SETTING_MAX_QUEUE),
        .long_jobs = (int)settings_number(config, SETTING_MAX_LONG_JOBS),
        .niceness = WORKER_NICENESS,
    });
    server->loops = calloc((size_t)threads, sizeof *server->loops);
    server->metrics = calloc((size_t)threads, sizeof *server->metrics);
    if (!server->pool || !server->loops || !server->metrics)
        return false;
    for (; server->loop_count < threads; server->loop_count++) {
        http_loop *loop = &server->loops[server->loop_count];
        loop->server = server;
        loop->metrics = &server->metrics[server->loop_count];
        if (!loop_start(loop))
            return false;
    }
    return true;
}

static void stop_threads(http_server *server) {
    enter_phase(server, HTTP_STOPPING);
    for (int index = 0; index < server->loop_count; index++)
        loop_join(&server->loops[index]);
    if (server->pool)
        pool_destroy(server->pool);
    free(server->loops);
    free(server->metrics);
}

static void log_start(const acceptor *front) {
    const settings *config = front->server.config;
    api_buffer line = log_begin("info", "listening");
    json_key(&line, "url");
    buffer_add_char(&line, '"');
    socket_write_url(front->listener, &line);
    buffer_add_char(&line, '"');
    json_name(&line, "version", BACKTRACK_VERSION);
    bt_isa isa = bt_isa_resolve((bt_isa)settings_number(config, SETTING_ISA));
    json_name(&line, "isa", setting_options[SETTING_ISA].choices[isa]);
    for (setting which = 0; which < SETTING_COUNT; which++)
        if (setting_options[which].type == API_INTEGER && which != SETTING_PORT)
            json_integer(&line, setting_options[which].name, settings_number(config, which));
    log_end(&line);
}

bool http_serve(const settings *config, api_problem *problem) {
    acceptor front = {.server.config = config, .listener = socket_listen(config, problem)};
    if (front.listener < 0)
        return false;
    front.server.uploads.limit = (size_t)settings_number(config, SETTING_MAX_UPLOAD_BYTES);
    front.server.memory.limit = (size_t)settings_number(config, SETTING_MAX_MEMORY_BYTES);
    tune_process();
    front.signals = open_signals();
    bool started = front.signals >= 0 && log_open() && start_threads(&front.server);
    if (started) {
        log_start(&front);
        serve(&front);
        wind_down(&front);
    } else {
        api_fail(problem, API_INTERNAL, NULL, "Cannot start the server's threads: %s.",
                 strerror(errno));
    }
    stop_threads(&front.server);
    log_flush();
    return started;
}
