// Criterion's workers send messages to its runner through nanomsg, and wait for
// each to be answered. That library starts a thread in every process, which under
// the sanitizers costs as much as a test does, and it keeps its socket in /tmp.
// These take its place, with datagrams in the run's own folder.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "guard/guard.h"

EXPORTED int nn_socket(int domain, int protocol);
EXPORTED int nn_bind(int socket, const char *address);
EXPORTED int nn_connect(int socket, const char *address);
EXPORTED int nn_send(int socket, const void *bytes, size_t size, int flags);
EXPORTED int nn_recv(int socket, void **message, size_t size, int flags);
EXPORTED int nn_freemsg(void *message);
EXPORTED int nn_close(int socket);
EXPORTED const char *nn_strerror(int number);

static const struct sockaddr_un RUNNER = {AF_UNIX, "criterion.socket"};

static int runners_socket = -1;
static struct sockaddr_un asker; // who is waiting for the runner's answer

int nn_socket(int domain, int protocol) {
    (void)domain;
    (void)protocol;
    return socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
}

static int take_address(int socket, const struct sockaddr_un *address) {
    unlink(address->sun_path);
    return bind(socket, (const struct sockaddr *)address, sizeof *address);
}

int nn_bind(int socket, const char *address) {
    (void)address;
    runners_socket = socket;
    return take_address(socket, &RUNNER);
}

int nn_connect(int socket, const char *address) {
    (void)address;
    struct sockaddr_un own = {.sun_family = AF_UNIX};
    snprintf(own.sun_path, sizeof own.sun_path, "criterion-%d.socket", getpid());
    return take_address(socket, &own) == 0
               ? connect(socket, (const struct sockaddr *)&RUNNER, sizeof RUNNER)
               : -1;
}

int nn_send(int socket, const void *bytes, size_t size, int flags) {
    (void)flags;
    if (socket != runners_socket) {
        return (int)TEMP_FAILURE_RETRY(send(socket, bytes, size, 0));
    }
    // A worker may have died since it asked, and that is no fault of the runner's.
    sendto(socket, bytes, size, MSG_DONTWAIT, (const struct sockaddr *)&asker, sizeof asker);
    return (int)size;
}

// Criterion always leaves it to this function to find room for the message.
int nn_recv(int socket, void **message, size_t size, int flags) {
    (void)size;
    (void)flags;
    const ssize_t length = TEMP_FAILURE_RETRY(recv(socket, NULL, 0, MSG_PEEK | MSG_TRUNC));
    *message = length < 0 ? NULL : malloc((size_t)length);
    if (*message == NULL) {
        return -1;
    }
    struct sockaddr_un sender = {0};
    socklen_t room = sizeof sender;
    const ssize_t got =
        recvfrom(socket, *message, (size_t)length, 0, (struct sockaddr *)&sender, &room);
    if (socket == runners_socket) {
        asker = sender;
    }
    return (int)got;
}

int nn_freemsg(void *message) {
    free(message);
    return 0;
}

int nn_close(int socket) {
    return close(socket);
}

const char *nn_strerror(int number) {
    return strerror(number);
}
