#include "posix/child.h"

#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "guard/clocks.h"
#include "guard/guard.h"
#include "guard/heap.h"
#include "words.h"

// The harness's settings and the sanitizers', but none of Criterion's: those
// would make the child take itself for a worker.
static const char **child_environment(const char *variable) {
    size_t count = 0;
    while (environ[count] != NULL) {
        count++;
    }
    const char **environment = kept_memory((count + 3) * sizeof *environment);
    const char **next = environment;
    for (size_t i = 0; i < count; i++) {
        if (strncmp(environ[i], "HARNESS_", strlen("HARNESS_")) == 0 ||
            strstr(environ[i], "SAN_OPTIONS=") != NULL) {
            *next++ = environ[i];
        }
    }
    const char *scratch = getenv(ENV_SCRATCH);
    *next++ = text("LD_PRELOAD=%s/" LEARNER_LIBRARY " %s/" SUPPORT_LIBRARY, scratch, scratch);
    *next = variable;
    return environment;
}

// posix_spawn is older than const. It changes none of the strings.
static char *const *for_spawn(const char *const strings[]) {
    const union {
        const char *const *given;
        char *const *wanted;
    } pointer = {strings};
    return pointer.wanted;
}

int run_child(const char *program, const char *const arguments[], const char *folder,
              const char *variable) {
    heap_pause();
    clocks_pause_wall();
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder);
    pid_t child = 0;
    errno = posix_spawn(&child, text("%s/%s", getenv(ENV_SCRATCH), program), &actions, NULL,
                        for_spawn(arguments), for_spawn(child_environment(variable)));
    guard_require(errno == 0, "start a process");
    posix_spawn_file_actions_destroy(&actions);

    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        guard_require(errno == EINTR, "wait for a process");
    }
    clocks_resume_wall();
    heap_resume();
    return status;
}
