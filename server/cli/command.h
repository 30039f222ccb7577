/* The command line, parsed. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "api/operation.h"
#include "runtime/settings.h"

typedef enum cli_action {
    CLI_SERVE,
    CLI_HEALTH,
    CLI_DESCRIBE,
    CLI_MAN,
    CLI_COMPLETION,
    CLI_OPERATION,
    CLI_VERSION,
    CLI_NOTHING,
} cli_action;

/* The commands that are not operations, by action. */
typedef struct cli_builtin {
    const char *name, *summary;
} cli_builtin;

extern const cli_builtin cli_builtins[CLI_OPERATION];

typedef struct cli_flag {
    char name[64]; /* As an option is named: with underscores, and no dashes in front. */
    const char *text;
} cli_flag;

typedef struct cli_command {
    cli_action action;
    const api_operation *operation;
    bool help, json;
    const char *file; /* NULL if none is named; "-" is standard input. */
    settings config;
    cli_flag flags[2 * API_MAX_OPTIONS];
    int flag_count;
} cli_command;

/* `command` starts zeroed, and its `config` needs settings_free whatever the result. */
bool cli_parse(int count, char **arguments, cli_command *command, api_problem *problem);

/* Sets the action and operation of the command with this index: the operations come first, then
 * the built-in commands. Returns false past the last. */
bool cli_command_at(int index, cli_command *command);

/* The command's flag with this index, or NULL past the last. --help is not among them. */
const api_option *cli_flag_at(const cli_command *command, int index);

/* Whether the command takes a FILE. */
bool cli_reads_file(const cli_command *command);

/* The batch, if it can answer many puzzles as `operation` answers one; else NULL. */
const api_operation *cli_batch_for(const api_operation *operation);

/* Write "sudoku rate" for a command, and "--timeout-ms" for an option. */
void cli_write_command_name(const cli_command *command, api_buffer *out);
void cli_write_flag_name(const api_option *option, api_buffer *out);

#endif
