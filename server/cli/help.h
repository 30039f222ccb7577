#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* Writes the help for the command's action or operation, or for the whole program. */
void cli_write_help(const cli_command *command, api_buffer *out);

/* Writes an option's help, with its range and default, on one line. */
void cli_write_option_help(const api_option *option, api_buffer *out);

#endif
