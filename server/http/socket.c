#include "http/socket.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>

#include "http/server.h"

/* Opens a socket to or at the configured address: the first for which `prepare` succeeds. */
static int open_socket(const settings *config, int flags, const char *action,
                       bool (*prepare)(int descriptor, const struct addrinfo *address),
                       api_problem *problem) {
    const char *host = settings_text(config, SETTING_HOST);
    char port[8];
    snprintf(port, sizeof port, "%d", (int)settings_number(config, SETTING_PORT));
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int lookup = getaddrinfo(host, port, &wanted, &addresses);
    const char *cause = gai_strerror(lookup);

    int descriptor = -1;
    for (struct addrinfo *address = addresses; address && descriptor < 0;
         address = address->ai_next) {
        descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        if (descriptor >= 0 && prepare(descriptor, address))
            break;
        cause = strerror(errno);
        if (descriptor >= 0)
            close(descriptor);
        descriptor = -1;
    }
    if (addresses)
        freeaddrinfo(addresses);
    if (descriptor < 0)
        api_fail(problem, API_INTERNAL, NULL, "Cannot %s %s port %s: %s.", action, host, port,
                 cause);
    return descriptor;
}

static bool start_listening(int descriptor, const struct addrinfo *address) {
    const int on = 1;
    return setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
           bind(descriptor, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(descriptor, SOMAXCONN) == 0;
}

int socket_listen(const settings *config, api_problem *problem) {
    return open_socket(config, SOCK_NONBLOCK, "listen on", start_listening, problem);
}

void socket_write_url(int listener, api_buffer *out) {
    struct sockaddr_storage address;
    socklen_t length = sizeof address;
    char host[NI_MAXHOST] = "", port[NI_MAXSERV] = "";
    if (getsockname(listener, (struct sockaddr *)&address, &length) == 0)
        getnameinfo((struct sockaddr *)&address, length, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    buffer_printf(out, strchr(host, ':') ? "http://[%s]:%s" : "http://%s:%s", host, port);
}

/* Linux takes a wildcard address here to mean this machine. */
static bool connect_briefly(int descriptor, const struct addrinfo *address) {
    const struct timeval patience = {.tv_sec = 2};
    return setsockopt(descriptor, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience) == 0 &&
           setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) == 0 &&
           connect(descriptor, address->ai_addr, address->ai_addrlen) == 0;
}

bool http_probe(const settings *config, api_problem *problem) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    int descriptor = open_socket(config, 0, "connect to", connect_briefly, problem);
    if (descriptor < 0)
        return false;
    char reply[1024] = "";
    if (send(descriptor, request, sizeof request - 1, MSG_NOSIGNAL) > 0)
        recv(descriptor, reply, sizeof reply - 1, MSG_WAITALL);
    close(descriptor);
    return strncmp(reply + strlen("HTTP/1.1"), " 200 ", strlen(" 200 ")) == 0 ||
           api_fail(problem, API_INTERNAL, NULL, "The server did not answer /healthz with 200.");
}
