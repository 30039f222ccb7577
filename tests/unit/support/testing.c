#include "support/testing.h"

#include <pthread.h>

typedef struct {
    void (*work)(void *context);
    void *context;
} shared_work;

static void *run_shared(void *argument) {
    shared_work *shared = argument;
    shared->work(shared->context);
    return NULL;
}

static void share(bt_host *host, void (*work)(void *), void *context, int width) {
    (void)host;
    shared_work shared = {work, context};
    pthread_t threads[15];
    int started = 0;
    while (started < width - 1 && pthread_create(&threads[started], NULL, run_shared, &shared) == 0)
        started++;
    work(context);
    while (started > 0)
        pthread_join(threads[--started], NULL);
}

bt_host threaded_host(int threads) {
    return (bt_host){.threads = threads, .share = share};
}
