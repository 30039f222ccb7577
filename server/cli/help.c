#include "cli/help.h"

#include <inttypes.h>

enum { TEXT_COLUMN = 26, LINE_WIDTH = 100 };

static size_t column_of(const api_buffer *out) {
    const char *line_end = out->size ? memrchr(out->data, '\n', out->size) : NULL;
    return line_end ? (size_t)(out->data + out->size - line_end - 1) : out->size;
}

/* Ends a line whose label is written, wrapping `text` in the second column. */
static void write_beside(const char *text, api_buffer *out) {
    while (text && *text) {
        size_t length = strcspn(text, " "), column = column_of(out);
        if (column >= TEXT_COLUMN && column + length >= LINE_WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        int gap = column < TEXT_COLUMN ? TEXT_COLUMN - (int)column : 1;
        buffer_printf(out, "%*s%.*s", gap, "", (int)length, text);
        text += length + strspn(text + length, " ");
    }
    buffer_add_char(out, '\n');
}

void cli_write_option_help(const api_option *option, api_buffer *out) {
    buffer_add_text(out, option->help);
    if (option->type != API_INTEGER && option->type != API_CHOICE)
        return;
    buffer_add_text(out, option->required ? " (required; " : " (");
    api_option_describe(option, out);
    if (option->has_default && option->type == API_CHOICE)
        buffer_printf(out, "; default %s", option->choices[option->fallback]);
    else if (option->has_default)
        buffer_printf(out, "; default %" PRId64, option->fallback);
    buffer_add_char(out, ')');
}

static void write_flag(const api_option *option, api_buffer *out) {
    api_buffer text = {0};
    cli_write_option_help(option, &text);
    buffer_add_text(out, "  ");
    cli_write_flag_name(option, out);
    write_beside(buffer_text(&text), out);
    buffer_free(&text);
}

static void write_overview(api_buffer *out) {
    buffer_add_text(out, "Usage: backtrack COMMAND [FILE] [FLAGS]\n\n"
                         "Solves Sudoku, N queens and series, here or as an HTTP service.\n\n");
    for (int index = 0; api_operation_at(index); index++) {
        buffer_add_text(out, "  ");
        cli_write_command_name(api_operation_at(index), out);
        write_beside(api_operation_at(index)->summary, out);
    }
    buffer_add_char(out, '\n');
    for (cli_action action = 0; action < CLI_OPERATION; action++) {
        buffer_printf(out, "  %s", cli_builtins[action].name);
        write_beside(cli_builtins[action].summary, out);
    }
    buffer_add_text(out, "\n`backtrack COMMAND --help` lists a command's flags, and "
                         "`backtrack --version` prints the version.\n");
}

static void write_operation(const api_operation *operation, api_buffer *out) {
    bool reads = operation->methods & API_POST;
    buffer_add_text(out, "Usage: backtrack ");
    cli_write_command_name(operation, out);
    buffer_printf(out, "%s [FLAGS]\n\n%s.\n", reads ? " [FILE]" : "", operation->summary);
    if (reads)
        buffer_add_text(out, "FILE holds what the body of the HTTP request would; - is standard "
                             "input.\n");
    if (cli_batch_for(operation))
        buffer_add_text(out, "It may hold any number of puzzles, unless one of the flags for a "
                             "single puzzle is given.\n");
    buffer_add_char(out, '\n');
    const api_option *option;
    for (int index = 0; (option = api_operation_option(operation, index)); index++)
        write_flag(option, out);
    buffer_add_text(out, "  --json");
    write_beside("Print the HTTP reply in place of text for people.", out);
}

void cli_write_help(const cli_command *command, api_buffer *out) {
    if (command->action > CLI_OPERATION) {
        write_overview(out);
        return;
    }
    if (command->action == CLI_OPERATION)
        write_operation(command->operation, out);
    else
        buffer_printf(out,
                      "Usage: backtrack %s [FLAGS]\n\n%s.\nEach flag is also a variable: --threads "
                      "is BACKTRACK_THREADS.\n\n",
                      cli_builtins[command->action].name, cli_builtins[command->action].summary);
    for (setting which = 0; which < cli_setting_count(command->action); which++)
        write_flag(&setting_options[which], out);
}
