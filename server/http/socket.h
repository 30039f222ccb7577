#ifndef HTTP_SOCKET_H
#define HTTP_SOCKET_H

#include "runtime/settings.h"

/* A non-blocking socket that listens on the configured host and port, or -1 and a problem. */
int socket_listen(const settings *config, api_problem *problem);

/* Writes the URL at which `listener` answers. */
void socket_write_url(int listener, api_buffer *out);

#endif
