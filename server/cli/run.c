#include "cli/run.h"

#include <errno.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "api/call.h"
#include "api/names.h"
#include "cli/progress.h"
#include "runtime/pool.h"

enum { READ_BYTES = 1 << 16 };

typedef struct {
    pool_job job; /* First, so that the job and its host both lead back here. */
    sem_t done;
    api_call call;
    cli_progress progress;

    api_stream stream;
    const char *input_name;
    int input;
    double input_size, input_read; /* The size is 0 unless progress through the input is shown. */
    api_buffer body;
} invocation;

int cli_report(const api_problem *problem, bool as_json) {
    api_buffer text = {0};
    if (as_json)
        api_problem_write(problem, &text);
    else
        buffer_printf(&text, "backtrack: %s\n", problem->detail);
    if (text.size)
        fwrite(text.data, 1, text.size, stderr);
    buffer_free(&text);
    return api_codes[problem->code].exit_status;
}

bool cli_print(const char *bytes, size_t size, api_problem *problem) {
    return !size || (fwrite(bytes, 1, size, stdout) == size && fflush(stdout) == 0) ||
           api_fail(problem, API_INTERNAL, NULL, "Cannot write the output: %s.", strerror(errno));
}

/* ---- Input ---- */

static bool refuse_input(const invocation *run, api_problem *problem) {
    return api_fail(problem, API_BAD_PARAMETER, NULL, "Cannot read %.200s: %s.%s", run->input_name,
                    strerror(errno),
                    errno == ENOENT ? " If it is a value, it needs its flag; see --help." : "");
}

static bool read_stream(api_stream *stream, char *bytes, size_t capacity, size_t *size,
                        api_problem *problem) {
    invocation *run = (invocation *)((char *)stream - offsetof(invocation, stream));
    ssize_t count = read(run->input, bytes, capacity);
    if (count < 0)
        return refuse_input(run, problem);
    *size = (size_t)count;
    run->input_read += (double)count;
    if (run->input_size > 0)
        cli_progress_show(&run->progress, run->input_read / run->input_size);
    return true;
}

static bool write_stream(api_stream *stream, const char *bytes, size_t size, api_problem *problem) {
    (void)stream;
    return cli_print(bytes, size, problem);
}

static bool read_whole_body(invocation *run) {
    api_problem *problem = &run->call.problem;
    size_t count = 1;
    for (char *room; count && (room = buffer_room(&run->body, READ_BYTES)); run->body.size += count)
        if (!read_stream(&run->stream, room, READ_BYTES, &count, problem))
            return false;
    run->call.body = buffer_text(&run->body);
    run->call.body_size = run->body.size;
    return api_check(problem, run->body.status);
}

static bool open_input(invocation *run, const char *file) {
    bool is_standard = !file || strcmp(file, "-") == 0;
    run->input_name = is_standard ? "standard input" : file;
    run->input = is_standard ? STDIN_FILENO : open(file, O_RDONLY | O_CLOEXEC);
    struct stat about;
    if (run->input < 0 || fstat(run->input, &about) != 0)
        return refuse_input(run, &run->call.problem);
    if (!file && isatty(STDIN_FILENO))
        fputs("backtrack: reading standard input; end it with Ctrl-D\n", stderr);
    if (!run->call.operation->streams)
        return read_whole_body(run);
    run->input_size = isatty(STDOUT_FILENO) ? 0 : (double)about.st_size;
    run->call.stream = &run->stream;
    return true;
}

/* Without a file, standard input is read if the operation needs a body that no flag has given. */
static bool wants_input(const cli_command *command, const api_call *call) {
    const api_operation *operation = call->operation;
    if (command->file || (operation->methods & API_GET))
        return command->file;
    if (operation->body_option && api_given(call, operation->body_option))
        return false;
    for (int index = 0; index < API_MAX_OPTIONS; index++)
        if (call->values[index].json && operation->options[index]->type == API_JSON)
            return !isatty(STDIN_FILENO); /* Cages, say, may be the whole puzzle. */
    return true;
}

/* ---- The call ---- */

static bool takes_every_flag(const api_operation *operation, const cli_command *command) {
    int known = 0;
    const api_option *option;
    for (int index = 0; (option = api_operation_option(operation, index)); index++)
        for (int flag = 0; flag < command->flag_count; flag++)
            known += strcmp(option->name, command->flags[flag].name) == 0;
    return known == command->flag_count;
}

/* `backtrack sudoku FILE` is a batch, unless a flag belongs to a single puzzle. */
static bool prepare_call(invocation *run, const cli_command *command, bt_memory *memory) {
    api_call *call = &run->call;
    const api_operation *batch = cli_batch_for(command->operation);
    bool as_batch = batch && takes_every_flag(batch, command);
    api_call_init(call, as_batch ? batch : command->operation, memory);
    call->body = "";
    call->for_people = !command->json;
    const char *op = strrchr(command->operation->path + 1, '/');
    if (as_batch && op && !api_call_set(call, "op", op + 1, strlen(op + 1)))
        return false;
    for (const cli_flag *flag = command->flags; flag < command->flags + command->flag_count; flag++)
        if (!api_call_set(call, flag->name, flag->text, strlen(flag->text)))
            return false;
    return (!wants_input(command, call) || open_input(run, command->file)) &&
           api_call_read_body(call);
}

static void run_job(pool_job *job) {
    api_call_run(&((invocation *)job)->call);
}

static void on_job_done(pool_job *job) {
    sem_post(&((invocation *)job)->done);
}

static void on_progress(bt_host *host, double done) {
    cli_progress_show(&((invocation *)host)->progress, done);
}

static bool run_call(invocation *run, const settings *config) {
    api_call *call = &run->call;
    pool *workers = pool_create((pool_limits){
        .threads = (int)settings_number(config, SETTING_THREADS), .queue = 1, .long_jobs = 1});
    if (!workers)
        return api_check(&call->problem, BT_NO_MEMORY);
    run->job = (pool_job){.host.progress = on_progress, .run = run_job, .done = on_job_done};
    call->budget.host = &run->job.host;
    call->budget.isa = (bt_isa)settings_number(config, SETTING_ISA);
    if (api_given(call, &api_timeout_option))
        call->budget.deadline_ns =
            bt_now_ns() + (uint64_t)api_integer(call, &api_timeout_option) * 1000000;
    sem_init(&run->done, 0, 0);
    pool_submit(workers, &run->job);
    while (sem_wait(&run->done) != 0)
        continue;
    pool_destroy(workers);
    cli_progress_clear(&run->progress);
    return call->problem.code == API_OK;
}

static void remark(const char *sentence, const api_buffer *names) {
    api_buffer list = {0};
    api_names_list(names, &list);
    if (list.size)
        fprintf(stderr, "backtrack: %s: %.*s.\n", sentence, (int)list.size, list.data);
    buffer_free(&list);
}

int cli_run_operation(const cli_command *command) {
    invocation run = {.stream = {read_stream, write_stream}};
    bt_memory memory = {.limit =
                            (size_t)settings_number(&command->config, SETTING_MAX_MEMORY_BYTES)};
    api_call *call = &run.call;
    run.body.memory = &call->memory;
    cli_progress_init(&run.progress);
    setvbuf(stdout, NULL, _IONBF, 0); /* Output comes in large pieces; a buffer would split them. */
    bool succeeded = prepare_call(&run, command, &memory) && run_call(&run, &command->config) &&
                     cli_print(call->reply.data, call->reply.size, &call->problem);
    remark("These parts of the link carry no rule, and were ignored", &call->ignored);
    int status = succeeded ? 0 : cli_report(&call->problem, command->json);
    buffer_free(&run.body);
    api_call_free(call);
    return status;
}
