/* A command's file or standard input, as text. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "api/call.h"
#include "cli/progress.h"

typedef struct cli_input {
    api_stream stream; /* The text, from its start; it writes to standard output. */
    api_buffer text;   /* What has been read ahead. Set its `memory` first. */
    bool ended;        /* That is all of it. */

    size_t replayed;
    api_stream bytes, *decoder;
    const char *name;
    int descriptor;
    cli_progress *progress; /* If not NULL, it is shown the share of the file that has been read. */
    double size, bytes_read;
} cli_input;

void cli_input_init(cli_input *input);

/* `file` is NULL or "-" for standard input. */
bool cli_input_open(cli_input *input, const char *file, api_problem *problem);

/* Reads ahead until `text` has at least `size` bytes or all of them, and puts a NUL after it. */
bool cli_input_read_ahead(cli_input *input, size_t size, api_problem *problem);

void cli_input_close(cli_input *input);

/* Whether standard input holds a board or a request, for a command that also runs without one. It
 * takes nothing, as the input may be meant for a loop around the command. */
bool cli_input_has_board(bool must_wait);

#endif
