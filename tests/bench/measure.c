/* Runs a command, and writes its wall seconds and peak resident KiB to descriptor 3. */
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "backtrack/budget.h"

int main(int count, char **arguments) {
    uint64_t started_ns = bt_now_ns();
    pid_t child;
    int status;
    struct rusage usage;
    if (count < 2 || posix_spawnp(&child, arguments[1], NULL, NULL, arguments + 1, environ) != 0 ||
        wait4(child, &status, 0, &usage) < 0) {
        fputs("cannot run the command\n", stderr);
        return 127;
    }
    dprintf(3, "%.9f %ld", (double)(bt_now_ns() - started_ns) / 1e9, usage.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
