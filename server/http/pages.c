/* The routes that are not operations. They are answered on the event loop and never queue. */
#include <time.h>

#include "http/internal.h"
#include "runtime/log.h"
#include "runtime/machine.h"

static void write_health(http_connection *connection) {
    connection->call.content_type = API_JSON_TYPE;
    buffer_add_text(&connection->call.reply, "{\"status\":\"ok\"}\n");
}

static void write_readiness(http_connection *connection) {
    if (connection->loop->server->phase == HTTP_SERVING)
        write_health(connection);
    else
        api_fail(&connection->call.problem, API_BUSY, NULL, SHUTTING_DOWN);
}

static void write_metrics(http_connection *connection) {
    http_server *server = connection->loop->server;
    pool_load load = pool_measure(server->pool);
    const struct {
        const char *name, *help;
        double value;
    } singles[] = {
        {"backtrack_queue_depth", "Jobs that wait for a worker.", load.queued},
        {"backtrack_jobs_running", "Jobs that have started and not ended.", load.running},
        {"backtrack_long_jobs", "Running jobs that are in the slow lane.", load.long_jobs},
        {"backtrack_jobs_abandoned_total", "Jobs cancelled because their client left.",
         (double)server->jobs_abandoned},
        {"backtrack_connections", "Open connections.", server->connections},
        {"backtrack_clients_dropped_total", "Connections closed for being idle or too slow.",
         (double)server->clients_dropped},
        {"backtrack_upload_bytes", "Bytes of uploads that are held.", (double)server->uploads.used},
        {"backtrack_upload_limit_bytes", "The budget for uploads.", (double)server->uploads.limit},
        {"backtrack_memory_bytes", "Memory reserved for jobs and unsent replies.",
         (double)server->memory.used},
        {"backtrack_memory_limit_bytes", "The budget for jobs and unsent replies.",
         (double)server->memory.limit},
        {"backtrack_log_lines_dropped_total", "Log lines that standard error did not take.",
         (double)log_dropped()},
        {"process_resident_memory_bytes", "Resident memory.", (double)machine_resident_bytes()},
        {"process_cpu_seconds_total", "User and system CPU time.",
         (double)clock() / CLOCKS_PER_SEC},
    };
    api_buffer *out = &connection->call.reply;
    connection->call.content_type = "text/plain; version=0.0.4; charset=utf-8";
    metrics_write(server->metrics, server->loop_count, out);
    for (size_t index = 0; index < sizeof singles / sizeof *singles; index++)
        metrics_write_single(singles[index].name, singles[index].help, singles[index].value, out);
}

static const embedded_file *find_file(const char *path) {
    for (const embedded_file *file = embedded_files; file->path; file++)
        if (strcmp(file->path, strcmp(path, "/") == 0 ? "/index.html" : path) == 0)
            return file;
    return NULL;
}

static void write_file(http_connection *connection) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".json", API_JSON_TYPE},
        {".yaml", "application/yaml"},
    };
    const embedded_file *file = find_file(connection->path);
    for (size_t index = 0; index < sizeof types / sizeof *types; index++)
        if (strcmp(strrchr(file->path, '.'), types[index][0]) == 0)
            connection->call.content_type = types[index][1];
    connection->fixed_reply = file;
}

http_page page_find(const char *path) {
    return strcmp(path, "/healthz") == 0   ? write_health
           : strcmp(path, "/readyz") == 0  ? write_readiness
           : strcmp(path, "/metrics") == 0 ? write_metrics
           : find_file(path)               ? write_file
                                           : NULL;
}
