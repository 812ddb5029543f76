// Runs the learner's own `main` under the guard, for run_program. Their code
// is in a preloaded library, so this program is linked once for all lessons.
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "guard/calls.h"
#include "guard/guard.h"
#include "guard/streams.h"

typedef int main_function(int argc, char *argv[]);

static void check_at_exit(void) {
    fflush(NULL);
    guard_check_at_end();
}

// The learner's main may be declared with or without its parameters.
__attribute__((no_sanitize("undefined"))) int main(int argc, char *argv[]) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    guard_begin();
    main_function *learner_main = NULL;
    *(void **)&learner_main = dlsym(RTLD_NEXT, "main");
    if (learner_main == NULL) {
        guard_stop((struct reason){.kind = FINDING_MISSING_FUNCTION, .name = "main"});
    }

    unsetenv("LD_PRELOAD"); // not for any program that the learner's starts
    calls_permit_exit();
    atexit(check_at_exit);
    if (getenv(ENV_DEBUG_TEST) == NULL) {
        static char input_buffer[BUFSIZ]; // one on the heap would cost a scan for leaks
        setvbuf(stdin, input_buffer, _IOFBF, sizeof input_buffer);
        guard_enforce_limits();
        streams_will_check(STDOUT_FILENO);
    }
    const int status = learner_main(argc, argv);
    calls_check_files_closed();
    return status;
}
