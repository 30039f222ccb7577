#include "api/call.h"

#include <stdlib.h>
#include <unistr.h>

#include "api/names.h"

typedef struct api_holding {
    struct api_holding *next;
    void *thing;
    void (*release)(void *thing);
    size_t charge;
} api_holding;

void api_call_init(api_call *call, const api_operation *operation, bt_memory *shared_memory) {
    *call = (api_call){.operation = operation};
    call->memory.limit = shared_memory ? shared_memory->limit : SIZE_MAX;
    call->memory.parent = shared_memory;
    call->budget.memory = call->reply.memory = &call->memory;
}

const api_value *api_value_of(const api_call *call, const api_option *option) {
    static const api_value absent;
    const api_option *const *options = call->operation->options;
    int index = 0;
    for (; index < API_MAX_OPTIONS && options[index]; index++)
        if (options[index] == option)
            return &call->values[index];
    return option == &api_timeout_option ? &call->values[index] : &absent;
}

bool api_keep(api_call *call, void *thing, void (*release)(void *thing)) {
    api_holding *holding = thing ? malloc(sizeof *holding) : NULL;
    if (!holding) {
        if (thing)
            release(thing);
        return api_check(&call->problem, BT_NO_MEMORY);
    }
    *holding = (api_holding){call->holdings, thing, release, 0};
    call->holdings = holding;
    return true;
}

void *api_allocate(api_call *call, size_t bytes) {
    if (!bt_memory_reserve(&call->memory, bytes)) {
        api_check(&call->problem, BT_OVER_BUDGET);
        return NULL;
    }
    if (!api_keep(call, calloc(1, bytes + !bytes), free)) {
        bt_memory_release(&call->memory, bytes);
        return NULL;
    }
    call->holdings->charge = bytes;
    return call->holdings->thing;
}

static void release_holdings(api_call *call) {
    for (api_holding *holding; (holding = call->holdings); free(holding)) {
        call->holdings = holding->next;
        holding->release(holding->thing);
        bt_memory_release(&call->memory, holding->charge);
    }
}

void api_note_ignored(api_call *call, const char *name) {
    api_names_add(&call->ignored, name, strlen(name));
}

static int refuse_unknown(api_call *call, const char *name) {
    api_suggestion suggestion = {.typed = name};
    const api_option *option;
    for (int index = 0; (option = api_operation_option(call->operation, index)); index++)
        api_suggestion_consider(&suggestion, option->name);
    api_fail(&call->problem, API_BAD_PARAMETER, name,
             "\"%.60s\" is not an option of %s. The nearest is \"%s\".", name,
             call->operation->path, suggestion.nearest);
    return -1;
}

/* The index of the option called `name`, which must still be open; else a problem and -1. */
static int claim(api_call *call, const char *name) {
    const api_option *option;
    for (int index = 0; (option = api_operation_option(call->operation, index)); index++) {
        if (strcmp(option->name, name) != 0)
            continue;
        if (!call->values[index].given)
            return index;
        api_fail(&call->problem, API_BAD_PARAMETER, name, "\"%s\" is given twice. Give it once.",
                 name);
        return -1;
    }
    return refuse_unknown(call, name);
}

bool api_call_set(api_call *call, const char *name, const char *text, size_t size) {
    int index = claim(call, name);
    return index >= 0 && api_value_from_text(api_operation_option(call->operation, index), text,
                                             size, &call->values[index], &call->problem);
}

/* Like api_check, but memory that no amount of waiting would free is `too_large`. */
static bool check_memory(api_call *call, bt_status status) {
    if (status == BT_OVER_BUDGET && call->memory.exceeded)
        return api_fail(&call->problem, API_TOO_LARGE, NULL,
                        "This request needs more than the %zu MiB of working memory that are "
                        "allowed. Ask for less.",
                        call->memory.limit >> 20);
    return api_check(&call->problem, status);
}

static bool read_json_body(api_call *call, const char *text, size_t size) {
    if (!bt_memory_reserve(&call->memory, size * JSON_MEMORY_FACTOR))
        return check_memory(call, BT_OVER_BUDGET);
    if (!(call->json_body = json_parse(text, size, &call->problem)))
        return false;
    for (const cJSON *member = call->json_body->child; member; member = member->next) {
        int index = claim(call, member->string);
        if (index < 0 || !api_value_from_json(api_operation_option(call->operation, index), member,
                                              &call->values[index], &call->problem))
            return false;
    }
    return true;
}

static bool read_text_body(api_call *call, const char *text, size_t size) {
    const api_option *option = call->operation->body_option;
    if (!option)
        return api_fail(&call->problem, API_BAD_JSON, NULL, "The body must be a JSON object.");
    if (strlen(text) != size || u8_check((const uint8_t *)text, size))
        return api_fail(&call->problem, API_BAD_GRID, option->name,
                        "The text is not UTF-8, or holds a NUL character. Save it as UTF-8.");
    int index = claim(call, option->name);
    if (index < 0)
        return false;
    api_value *value = &call->values[index];
    if (!(value->owned = cJSON_CreateStringReference(text)))
        return api_check(&call->problem, BT_NO_MEMORY);
    return api_value_from_json(option, value->owned, value, &call->problem);
}

static bool has_required_options(api_call *call) {
    const api_option *option;
    for (int index = 0; (option = api_operation_option(call->operation, index)); index++)
        if (option->required && !call->values[index].given)
            return api_fail(&call->problem, API_BAD_PARAMETER, option->name, "%s is missing. %s",
                            option->name, option->help);
    return true;
}

bool api_call_read_body(api_call *call) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (call->body_size && !call->operation->raw_body) {
        const char *text = call->body;
        if (strncmp(text, byte_order_mark, sizeof byte_order_mark - 1) == 0)
            text += sizeof byte_order_mark - 1;
        size_t size = call->body_size - (size_t)(text - call->body);
        size_t blank = strspn(text, " \t\r\n");
        if (blank < size &&
            !(text[blank] == '{' ? read_json_body : read_text_body)(call, text, size))
            return false;
    }
    return has_required_options(call);
}

static void finish_json_reply(api_call *call) {
    api_buffer *reply = &call->reply;
    if (!reply->size || reply->status != BT_OK)
        return;
    reply->size -= reply->data[reply->size - 1] == '\n';
    if (call->ignored.size) {
        reply->size--; /* The closing brace. */
        api_names_write(&call->ignored, reply, "ignored");
        json_close_object(reply);
    }
    buffer_add_char(reply, '\n');
}

bool api_call_run(api_call *call) {
    bt_budget *budget = &call->budget;
    budget->stats = (bt_stats){0};
    budget->work = budget->next_poll = 0;
    budget->stopped = false;
    buffer_free(&call->reply);
    api_problem_clear(&call->problem);
    call->content_type = API_JSON_TYPE;
    call->started_ns = bt_now_ns();

    bool answered = call->operation->run(call);
    release_holdings(call);
    if (!answered) {
        api_names_write(&call->ignored, &call->problem.members, "ignored");
        return call->problem.code == API_BUSY && check_memory(call, BT_OVER_BUDGET);
    }
    if (!call->for_people && strcmp(call->content_type, API_JSON_TYPE) == 0)
        finish_json_reply(call);
    return check_memory(call, call->reply.status);
}

void api_call_reply_with_problem(api_call *call) {
    buffer_free(&call->reply);
    call->reply.memory = NULL; /* A refusal for want of memory must still be sent. */
    api_problem_write(&call->problem, &call->reply);
    call->content_type = "application/problem+json";
}

void api_call_trim(api_call *call) {
    release_holdings(call);
    for (int index = 0; index <= API_MAX_OPTIONS; index++)
        if (call->values[index].owned)
            cJSON_Delete(call->values[index].owned);
    memset(call->values, 0, sizeof call->values);
    cJSON_Delete(call->json_body);
    call->json_body = NULL;
    size_t kept = call->reply.memory ? call->reply.capacity : 0;
    if (call->memory.used > kept)
        bt_memory_release(&call->memory, call->memory.used - kept);
}

void api_call_free(api_call *call) {
    buffer_free(&call->reply);
    buffer_free(&call->ignored);
    api_problem_clear(&call->problem);
    api_call_trim(call);
}

void api_open_stats(const api_call *call, api_buffer *out, const char *engine) {
    json_open_object(out, "stats");
    json_name(out, "engine", engine);
    json_count(out, "elapsed_us", (bt_now_ns() - call->started_ns + 500) / 1000);
}

void api_write_search_stats(const api_call *call, api_buffer *out, const char *engine) {
    api_open_stats(call, out, engine);
    json_count(out, "nodes", call->budget.stats.nodes);
    json_count(out, "guesses", call->budget.stats.guesses);
    json_count(out, "backtracks", call->budget.stats.backtracks);
    json_close_object(out);
}
