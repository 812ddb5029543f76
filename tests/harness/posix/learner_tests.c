// The runner is started again, told to run the learner's tests instead of the
// lesson's. Those leave records like any others, which are read back here.
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "console.h"
#include "files.h"
#include "guard/guard.h"
#include "posix/child.h"
#include "words.h"

static const struct test_record *read_record(const char *folder, int number) {
    FILE *file = fopen(text("%s/" RECORD_FILE, folder, number), "r");
    if (file == NULL) {
        return NULL;
    }
    struct test_record *other = kept_memory(sizeof *other);
    const bool is_whole = fread(other, sizeof *other, 1, file) == 1;
    fclose(file);
    return is_whole ? other : NULL;
}

static struct learner_run tally(const char *folder) {
    struct learner_run run = {0};
    const struct test_record *other = NULL;
    while (run.failure == NULL && (other = read_record(folder, run.tests)) != NULL) {
        if (other->outcome != OUTCOME_PASSED) {
            run.failure = other;
            run.report = read_file(text("%s/" REPORT_FILE, folder, run.tests));
        }
        run.tests++;
        run.assertions += other->assertions;
    }
    return run;
}

struct learner_run system_run_learner_tests(int variant) {
    // The folder's name must not tell the learner's tests which variant it is.
    char folder[] = "run-XXXXXX";
    guard_require(mkdtemp(folder) != NULL, "make a folder for the learner's tests");
    setenv(ENV_JOBS, "1", 1);
    setenv(ENV_FAIL_FAST, "1", 1);
    unsetenv(ENV_DEBUG_TEST);
    unsetenv(ENV_ONLY_TASK);
    const int status = run_child(THIS_RUNNER, (const char *const[]){THIS_RUNNER, NULL}, folder,
                                 text(ENV_SUBJECT "=%04d", variant));
    const char *errors = printed_errors();
    const struct learner_run run = tally(folder);
    // A runner leaves with status 1 when it stops at a failure.
    if (status != 0 && run.failure == NULL) {
        guard_give_up("could not run the learner's tests: %s", errors);
    }
    if (run.failure != NULL && run.failure->outcome == OUTCOME_HARNESS_FAULT) {
        guard_give_up("%s", run.failure->stop.name);
    }
    return run;
}

void system_adopt_failure(const struct learner_run *run) {
    record->stop = run->failure->stop;
    dprintf(REPORT_DESCRIPTOR, "%s", run->report == NULL ? "" : run->report);
    record->outcome = run->failure->outcome;
    _exit(EXIT_FAILURE);
}
