#ifndef HTTP_SERVER_H
#define HTTP_SERVER_H

#include "runtime/settings.h"

/* Serves until SIGTERM or SIGINT, then winds down. Returns false if it cannot start. */
bool http_serve(const settings *config, api_problem *problem);

/* Asks the server that these settings describe whether it is alive. */
bool http_probe(const settings *config, api_problem *problem);

#endif
