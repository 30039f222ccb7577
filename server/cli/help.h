/* Help, the manual page and bash completion, all from the tables of operations and settings. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* Writes the help for the command's action or operation, or for the whole program. */
void cli_write_help(const cli_command *command, api_buffer *out);

void cli_write_man_page(api_buffer *out);
void cli_write_completion(api_buffer *out);

/* ---- What help and the manual page share ---- */

#define CLI_PURPOSE "Solves Sudoku, N queens and series, here or as an HTTP service."
#define CLI_ABOUT_HELP                                                                             \
    "`backtrack COMMAND --help` lists a command's flags, and `backtrack --version` prints the "    \
    "version."
#define CLI_ABOUT_FILE "FILE holds what the body of the HTTP request would; - is standard input."
#define CLI_ABOUT_BATCH                                                                            \
    "FILE may hold any number of puzzles. Several are a batch, which also takes --format "         \
    "and\n--distinct."

const char *cli_summary(const cli_command *command);

/* Writes "backtrack sudoku rate [FILE] [FLAGS]". */
void cli_write_synopsis(const cli_command *command, api_buffer *out);

/* Writes an option's help, with its range and default, on one line. */
void cli_write_option_help(const api_option *option, api_buffer *out);

#endif
