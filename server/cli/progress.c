#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "backtrack/budget.h"

enum { FIRST_DRAW_NS = 500000000, REDRAW_NS = 200000000, BAR_WIDTH = 30 };

#define ERASE_LINE "\r\033[K"

void cli_progress_init(cli_progress *progress) {
    *progress = (cli_progress){.lock = PTHREAD_MUTEX_INITIALIZER,
                               .enabled = isatty(STDERR_FILENO),
                               .started_ns = bt_now_ns()};
    progress->next_draw_ns = progress->started_ns + FIRST_DRAW_NS;
}

static void draw(double done, double seconds_so_far) {
    static const char bar[BAR_WIDTH + 1] = "##############################";
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    double left = seconds_so_far * (1 - done) / done;
    size_t unit = 0;
    while (units[unit].seconds > 1 && left < 2 * units[unit].seconds)
        unit++;
    fprintf(stderr, ERASE_LINE "[%-*.*s] %5.1f%%, about %.0f %s left", BAR_WIDTH,
            (int)(done * BAR_WIDTH), bar, 100 * done, left / units[unit].seconds, units[unit].name);
}

void cli_progress_show(cli_progress *progress, double done) {
    if (!progress->enabled || done <= 0 || done > 1)
        return;
    pthread_mutex_lock(&progress->lock);
    uint64_t now_ns = bt_now_ns();
    if (now_ns >= progress->next_draw_ns) {
        draw(done, (double)(now_ns - progress->started_ns) / 1e9);
        progress->drawn = true;
        progress->next_draw_ns = now_ns + REDRAW_NS;
    }
    pthread_mutex_unlock(&progress->lock);
}

void cli_progress_clear(cli_progress *progress) {
    if (progress->drawn)
        fputs(ERASE_LINE, stderr);
    progress->drawn = false;
}
