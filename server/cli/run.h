/* Runs an operation in this process. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/command.h"

/* Prints the reply, or the problem on standard error, and returns the exit status. */
int cli_run_operation(const cli_command *command);

/* Prints a problem on standard error, and returns its exit status. */
int cli_report(const api_problem *problem, bool as_json);

/* Writes all of `bytes` to standard output. */
bool cli_print(const char *bytes, size_t size, api_problem *problem);

#endif
