/* Fuzzes the command line's parser and the settings. The input has one argument on each line. */
#include <assert.h>
#include <stdlib.h>

#include "cli/help.h"

enum { MAX_ARGUMENTS = 80 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = strndup((const char *)data, size), *rest = input;
    char *arguments[MAX_ARGUMENTS + 1] = {"backtrack"};
    int count = 1;
    while (rest && count < MAX_ARGUMENTS)
        arguments[count++] = strsep(&rest, "\n");

    cli_command command = {0};
    api_problem problem = {0};
    api_buffer help = {0};
    bool parsed = cli_parse(count, arguments, &command, &problem);
    assert(parsed == (problem.code == API_OK) && !strchr(problem.detail, '\n'));
    if (parsed && command.help)
        cli_write_help(&command, &help);
    buffer_free(&help);
    settings_free(&command.config);
    free(input);
    return 0;
}
