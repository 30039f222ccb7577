/* CaDiCaL's constructor reads its options, and the names of files to write, from variables that
 * start with CADICAL. Nothing turns that off, and to change the environment is not safe beside
 * other threads. So programs are linked with --wrap=getenv, which sends its calls here. */
#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
char *__real_getenv(const char *name);

char *__wrap_getenv(const char *name) {
    return strncmp(name, "CADICAL", strlen("CADICAL")) == 0 ? NULL : __real_getenv(name);
}
// NOLINTEND(bugprone-reserved-identifier)
