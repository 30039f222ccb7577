/* The manual page, in roff's man macros. */
#include <unistr.h>

#include "cli/help.h"

/* Writes `prefix` as it is, then `text` so that roff takes none of it for markup, and ends the
 * line. */
static void write_line(const char *prefix, const char *text, api_buffer *out) {
    buffer_printf(out, "%s\\&", prefix);
    ucs4_t character;
    for (const uint8_t *at = (const uint8_t *)text; at && (at = u8_next(&character, at));)
        if (character == '-')
            buffer_add_text(out, "\\-");
        else if (character == '\\')
            buffer_add_text(out, "\\e");
        else if (character > '~')
            buffer_printf(out, "\\[u%04X]", character);
        else
            buffer_add_char(out, (char)character);
    buffer_add_char(out, '\n');
}

/* The same for a text in a buffer, which it frees. */
static void take_line(const char *prefix, api_buffer *text, api_buffer *out) {
    write_line(prefix, buffer_text(text), out);
    buffer_free(text);
}

static void write_flag(const api_option *option, api_buffer *out) {
    api_buffer text = {0};
    cli_write_flag_name(option, &text);
    take_line(".TP\n.B ", &text, out);
    cli_write_option_help(option, &text);
    take_line("", &text, out);
}

static bool takes_flag(const cli_command *command, const api_option *option) {
    const api_option *flag;
    for (int index = 0; (flag = cli_flag_at(command, index)) && flag != option; index++)
        continue;
    return flag;
}

static bool every_operation_takes(const api_option *option) {
    cli_command command = {0};
    for (int index = 0; cli_command_at(index, &command) && command.operation; index++)
        if (!takes_flag(&command, option))
            return false;
    return true;
}

static void write_command(const cli_command *command, api_buffer *out) {
    api_buffer text = {0};
    cli_write_synopsis(command, &text);
    take_line(".SS ", &text, out);
    buffer_printf(&text, "%s.", cli_summary(command));
    take_line("", &text, out);
    if (command->operation && cli_batch_for(command->operation))
        write_line("", CLI_ABOUT_BATCH, out);
    if (command->action == CLI_HEALTH) {
        write_line("", "It takes the flags of serve.", out);
        return;
    }
    const api_option *option;
    for (int index = 0; (option = cli_flag_at(command, index)); index++)
        if (!command->operation || !every_operation_takes(option))
            write_flag(option, out);
}

static void write_common_flags(api_buffer *out) {
    buffer_add_text(out, ".SH FLAGS OF EVERY OPERATION\n");
    cli_command first = {0};
    cli_command_at(0, &first);
    const api_option *option;
    for (int index = 0; (option = cli_flag_at(&first, index)); index++)
        if (every_operation_takes(option))
            write_flag(option, out);
}

static void write_exit_statuses(api_buffer *out) {
    buffer_add_text(out, ".SH EXIT STATUS\nEach status stands for these codes of the HTTP API.\n");
    for (int status = 0; status < API_CODE_COUNT; status++) {
        api_buffer codes = {0};
        for (api_code code = 0; code < API_CODE_COUNT; code++)
            if (api_codes[code].exit_status == status)
                buffer_printf(&codes, "%s%s", codes.size ? ", " : "", api_codes[code].name);
        if (codes.size) {
            buffer_printf(out, ".TP\n.B %d\n", status);
            take_line("", &codes, out);
        }
    }
}

void cli_write_man_page(api_buffer *out) {
    buffer_add_text(out, ".TH BACKTRACK 1 \"\" \"backtrack " BACKTRACK_VERSION "\"\n"
                         ".nh\n.ad l\n"
                         ".SH NAME\nbacktrack \\- solve Sudoku, N queens and series\n"
                         ".SH SYNOPSIS\n.B backtrack\n.I COMMAND\n.RI [ FILE \"] [\" FLAGS ]\n");
    write_line(".SH DESCRIPTION\n", CLI_PURPOSE, out);
    write_line("", CLI_ABOUT_FILE, out);
    write_line(".PP\n", CLI_ABOUT_HELP, out);

    buffer_add_text(out, ".SH OPERATIONS\n");
    cli_command command = {0};
    for (int index = 0; cli_command_at(index, &command); index++) {
        if (command.action == CLI_SERVE) {
            write_common_flags(out);
            buffer_add_text(out, ".SH OTHER COMMANDS\n");
        }
        write_command(&command, out);
    }

    write_line(
        ".SH ENVIRONMENT\n",
        "Each flag of serve is also a variable: --max-queue is BACKTRACK_MAX_QUEUE. The "
        "operations read BACKTRACK_THREADS and BACKTRACK_ISA. A flag wins over its variable.",
        out);
    write_exit_statuses(out);
}
