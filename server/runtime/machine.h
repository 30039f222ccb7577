/* What this process may really use, its control group's limits included. */
#ifndef RUNTIME_MACHINE_H
#define RUNTIME_MACHINE_H

#include <stdint.h>

/* `root` is "" but in tests, where it is a folder that holds proc/ and sys/. */
int machine_cpus(const char *root);
int64_t machine_memory_bytes(const char *root);

#endif
