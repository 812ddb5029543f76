// The runner is started again, told to run the learner's tests instead of the
// lesson's. Those leave records like any others, which are read back here.
#include "learner_tests.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cases.h"
#include "child.h"
#include "console.h"
#include "expect.h"
#include "files.h"
#include "guard/guard.h"

struct tally {
    int tests;
    int assertions;
    const struct test_record *failure; // NULL if all passed
    const char *report; // that failure's
};

static int current_variant;

void learner_tests_take_variant(void) {
    current_variant = (int)guard_setting(ENV_SUBJECT);
    char *given = getenv(ENV_SUBJECT);
    if (given != NULL) {
        memset(given, '0', strlen(given));
    }
}

int subject_variant(void) {
    return current_variant;
}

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

static struct tally run_and_tally(int variant) {
    // The folder's name must not tell the learner's tests which variant it is.
    char folder[] = "run-XXXXXX";
    guard_require(mkdtemp(folder) != NULL, "make a folder for the learner's tests");
    setenv(ENV_JOBS, "1", 1);
    setenv(ENV_FAIL_FAST, "1", 1);
    unsetenv(ENV_DEBUG_TEST);
    const int status = run_child(RUNNER_FILE, (const char *const[]){RUNNER_FILE, NULL}, folder,
                                 text(ENV_SUBJECT "=%04d", variant));
    const char *errors = printed_errors();
    struct tally tally = {0};
    const struct test_record *other = NULL;
    while (tally.failure == NULL && (other = read_record(folder, tally.tests)) != NULL) {
        if (other->outcome != OUTCOME_PASSED) {
            tally.failure = other;
            tally.report = read_file(text("%s/" REPORT_FILE, folder, tally.tests));
        }
        tally.tests++;
        tally.assertions += other->assertions;
    }
    // Criterion leaves with status 1 when it stops at a failure.
    if (status != 0 && tally.failure == NULL) {
        guard_give_up("could not run the learner's tests: %s", errors);
    }
    if (tally.failure != NULL && tally.failure->outcome == OUTCOME_HARNESS_FAULT) {
        guard_give_up("%s", tally.failure->stop.name);
    }
    return tally;
}

enum learner_tests_result run_learner_tests(int variant) {
    const struct test_record *failure = run_and_tally(variant).failure;
    if (failure == NULL) {
        return LEARNER_TESTS_PASSED;
    }
    const bool is_wrong = failure->outcome == OUTCOME_WRONG_ANSWER ||
                          failure->stop.kind == FINDING_READ_WITHOUT_INPUT;
    return is_wrong ? LEARNER_TESTS_FAILED : LEARNER_TESTS_BROKE;
}

// Makes the crash of a learner's test this test's own, stack trace and all.
static _Noreturn void adopt_failure(struct tally tally) {
    const struct test_record *failure = tally.failure;
    snprintf(record->title, sizeof record->title, "your test %s", failure->test);
    record->stop = failure->stop;
    dprintf(REPORT_DESCRIPTOR, "%s", tally.report == NULL ? "" : tally.report);
    record->outcome = failure->outcome;
    _exit(EXIT_FAILURE);
}

void expect_learner_tests_pass(int variant) {
    const struct tally tally = run_and_tally(variant);
    if (tally.failure != NULL && tally.failure->evidence[0] == '\0') {
        adopt_failure(tally);
    }
    if (tally.failure != NULL) {
        fail_because("Your test %s, at line %d, fails on correct code:\n  %s", tally.failure->test,
                     tally.failure->line, tally.failure->evidence);
    }
    tip("%s", ""); // the lesson's tip is about a test that fails
    expect_that(tally.tests > 0, "Your file has no Test in it.");
    expect_that(tally.assertions > 0, "Your tests assert nothing, so they can never fail.");
}
