#ifndef RUNTIME_THREAD_H
#define RUNTIME_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The stack that the engines need, whatever `ulimit -s` says. */
enum { ENGINE_STACK_BYTES = 8 << 20 };

/* Starts a thread, which is detached if `thread` is NULL. Sets errno if it fails. */
bool thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *), void *argument);

#endif
