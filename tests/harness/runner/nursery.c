// Criterion leaves processes to BoxFort, whose child keeps the descriptors of
// shared memory, stops until it is told to go on, and then starts the program
// with the name of its orders in BXFI_MAP. A nursery's copy does the same.
//
// Only where Criterion is linked statically can its call of BoxFort be seen.
// Elsewhere there is no nursery, and workers start the slow way.
#include "runner/nursery.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/heap.h"

#define ORDERS_VARIABLE "BXFI_MAP"
#define NO_ORDERS_YET "/the-name-of-a-worker's-orders"

enum {
    CHANNEL = 3, // the nursery's end of the socket
    MOST_SHARED = 32,
    OUT_OF_THE_WAY = 512 // a descriptor above any that is wanted
};

int __real_bxf_spawn_struct(void *instance, const void *parameters) __attribute__((weak));
int __wrap_bxf_spawn_struct(void *instance, const void *parameters);
int bxf_context_init(void *context) __attribute__((weak));

// A request for a worker. The descriptors themselves travel beside it.
struct request {
    int count;
    int numbers[MOST_SHARED];
};

struct envelope {
    struct request request;
    struct iovec contents;
    struct msghdr message;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(MOST_SHARED * sizeof(int))];
};

static void prepare_envelope(struct envelope *envelope) {
    envelope->contents = (struct iovec){&envelope->request, sizeof envelope->request};
    envelope->message = (struct msghdr){.msg_iov = &envelope->contents,
                                        .msg_iovlen = 1,
                                        .msg_control = envelope->control,
                                        .msg_controllen = sizeof envelope->control};
}

// --- In the runner

static pid_t nursery;
static int channel;
static struct stat shared_files[OUT_OF_THE_WAY]; // by descriptor
static bool is_runner;
static bool is_spawning;

static void stop_nursery(void) {
    kill(nursery, SIGKILL);
    waitpid(nursery, NULL, 0);
}

void nursery_start(void) {
    is_runner = true;

    if (bxf_context_init == NULL) {
        return;
    }
    static char name[] = "nursery";
    int ends[2];
    guard_require(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) == 0,
                  "make a socket");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], CHANNEL);
    setenv(ORDERS_VARIABLE, NO_ORDERS_YET, true);
    guard_require(posix_spawn(&nursery, "/proc/self/exe", &actions, NULL, (char *[]){name, NULL},
                              environ) == 0,
                  "start a process");
    unsetenv(ORDERS_VARIABLE);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    channel = ends[0];
    atexit(stop_nursery);
}

void nursery_note_shared(int descriptor) {
    if (descriptor >= 0 && descriptor < OUT_OF_THE_WAY) {
        fstat(descriptor, &shared_files[descriptor]);
    }
}

// Once it is closed, another thread may have that number for a moment: the
// sanitizer's own reads a file ten times a second.
static bool is_still_shared(int descriptor) {
    const struct stat *then = &shared_files[descriptor];
    struct stat now;
    return S_ISREG(then->st_mode) && fstat(descriptor, &now) == 0 && now.st_dev == then->st_dev &&
           now.st_ino == then->st_ino;
}

static pid_t request_worker(void) {
    struct envelope envelope = {0};
    struct request *request = &envelope.request;
    for (int number = CHANNEL; number < OUT_OF_THE_WAY && request->count < MOST_SHARED; number++) {
        if (is_still_shared(number)) {
            request->numbers[request->count++] = number;
        }
    }
    prepare_envelope(&envelope);
    const size_t size = (size_t)request->count * sizeof(int);
    struct cmsghdr *header = CMSG_FIRSTHDR(&envelope.message);
    *header = (struct cmsghdr){CMSG_LEN(size), SOL_SOCKET, SCM_RIGHTS};
    memcpy(CMSG_DATA(header), request->numbers, size);
    envelope.message.msg_controllen = CMSG_SPACE(size);

    pid_t worker = -1;
    if (sendmsg(channel, &envelope.message, MSG_NOSIGNAL) > 0) {
        TEMP_FAILURE_RETRY(recv(channel, &worker, sizeof worker, 0));
    }
    return worker;
}

int __wrap_bxf_spawn_struct(void *instance, const void *parameters) {
    is_spawning = nursery != 0;
    const int result = __real_bxf_spawn_struct(instance, parameters);
    is_spawning = false;
    return result;
}

// BoxFort must never see a failure. It would pass the -1 to kill, for which -1
// means every process that the user has.
EXPORTED pid_t fork(void) {
    pid_t (*real_fork)(void) = NULL;
    *(void **)&real_fork = dlsym(RTLD_NEXT, "fork");
    const pid_t child = is_spawning ? request_worker() : real_fork();
    if (child < 0 && is_runner) {
        _exit(STATUS_NO_PROCESS);
    }
    return child;
}

// --- In the nursery

static void become_worker(const struct request *request, int descriptors[], char *orders) {
    close(CHANNEL);
    for (int i = 0; i < request->count; i++) {
        const int moved = fcntl(descriptors[i], F_DUPFD, OUT_OF_THE_WAY);
        close(descriptors[i]);
        descriptors[i] = moved;
    }
    for (int i = 0; i < request->count; i++) {
        dup2(descriptors[i], request->numbers[i]);
        close(descriptors[i]);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setsid();
    kill(getpid(), SIGSTOP);
    snprintf(orders, sizeof NO_ORDERS_YET, "/bxfi_%d", getpid());
    heap_watch_process();
}

// Returns only in a worker.
static void serve(char *orders) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    closefrom(CHANNEL + 1);
    for (;;) {
        struct envelope envelope = {0};
        int descriptors[MOST_SHARED];
        prepare_envelope(&envelope);
        if (recvmsg(CHANNEL, &envelope.message, 0) <= 0) {
            _exit(EXIT_SUCCESS);
        }
        memcpy(descriptors, CMSG_DATA((struct cmsghdr *)(void *)envelope.control),
               sizeof descriptors);
        // As fork, but the copy is the runner's child, for BoxFort to wait for.
        const pid_t worker = (pid_t)syscall(SYS_clone, CLONE_PARENT | SIGCHLD, 0, 0, 0, 0);
        if (worker == 0) {
            become_worker(&envelope.request, descriptors, orders);
            return;
        }
        send(CHANNEL, &worker, sizeof worker, MSG_NOSIGNAL);
        closefrom(CHANNEL + 1);
    }
}

static void serve_if_nursery(int count, char *arguments[], char *variables[]) {
    (void)count;
    (void)arguments;
    for (char **variable = variables; *variable != NULL; variable++) {
        if (strcmp(*variable, ORDERS_VARIABLE "=" NO_ORDERS_YET) == 0) {
            serve(*variable + sizeof ORDERS_VARIABLE);
        }
    }
}

// The loader calls this after it has started the sanitizers, and before the
// constructors of the learner's library.
__attribute__((used, section(".preinit_array"))) static void (*const AT_START)(
    int, char *[], char *[]) = serve_if_nursery;
