// The learner's main runs in the launcher, which shares the test's record.
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "guard/guard.h"
#include "guard/streams.h"
#include "posix/child.h"
#include "words.h"

static const char LOADER_COMPLAINT[] = "symbol lookup error: ";
static const char BEFORE_NAME[] = "undefined symbol: ";

static void stop_if_loader_complained(void) {
    const size_t size = streams_size(STDERR_FILENO);
    char *errors = kept_memory(size + 1);
    streams_read(STDERR_FILENO, errors, size);
    const char *complaint = memmem(errors, size, LOADER_COMPLAINT, strlen(LOADER_COMPLAINT));
    const char *found = complaint == NULL ? NULL : strstr(complaint, BEFORE_NAME);
    if (found != NULL) {
        const char *name = found + strlen(BEFORE_NAME);
        streams_empty(STDOUT_FILENO);
        streams_empty(STDERR_FILENO);
        guard_stop((struct reason){.kind = FINDING_UNDEFINED_FUNCTION,
                                   .name = text("%.*s", (int)strcspn(name, ",\n"), name)});
    }
}

int system_run_program(const char *const words[]) {
    const int status = run_child(LAUNCHER_FILE, words, ".", NULL);
    if (outcome_is_failure(record->outcome)) {
        _exit(EXIT_FAILURE); // the launcher's guard has written the reason
    }
    if (WIFSIGNALED(status)) {
        record->signal = WTERMSIG(status);
        _exit(EXIT_FAILURE);
    }
    stop_if_loader_complained();
    return WEXITSTATUS(status);
}
