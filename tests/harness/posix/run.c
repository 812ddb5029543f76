#include "posix/run.h"

#include <stdlib.h>
#include <sys/resource.h>

#include "guard/guard.h"
#include "words.h"

const char *run_begin(void) {
    // The kernel counts tasks for each user namespace, so this limit has to be
    // set from inside the sandbox.
    const rlim_t ceiling = (rlim_t)guard_setting(ENV_TASK_CEILING);
    if (ceiling > 0) {
        setrlimit(RLIMIT_NPROC, &(struct rlimit){ceiling, ceiling});
    }
    const char *library = text("%s/" LEARNER_LIBRARY, getenv(ENV_SCRATCH));
    setenv("LD_PRELOAD", library, true);
    return library;
}

FILE *run_open_roll(void) {
    remove(ROLL_FILE);
    FILE *roll = fopen(ROLL_FILE, "wx");
    guard_require(roll != NULL, "write the roll");
    return roll;
}

void run_call_roll(FILE *roll, const char *task, const char *test, bool passed, int signal_number) {
    fprintf(roll, "%s %s %d %d\n", task, test, passed, signal_number);
}

void run_close_roll(FILE *roll) {
    guard_require(fclose(roll) == 0, "write the roll");
}
