#include "learner_tests.h"

#include <stdio.h>

#include "cases.h"
#include "expect.h"
#include "system.h"

int subject_variant(void) {
    return system_subject_variant();
}

enum learner_tests_result run_learner_tests(int variant) {
    const struct test_record *failure = system_run_learner_tests(variant).failure;
    if (failure == NULL) {
        return LEARNER_TESTS_PASSED;
    }
    const bool is_wrong = failure->outcome == OUTCOME_WRONG_ANSWER ||
                          failure->stop.kind == FINDING_READ_WITHOUT_INPUT;
    return is_wrong ? LEARNER_TESTS_FAILED : LEARNER_TESTS_BROKE;
}

void expect_learner_tests_pass(int variant) {
    const struct learner_run run = system_run_learner_tests(variant);
    if (run.failure != NULL && run.failure->evidence[0] == '\0') {
        snprintf(record->title, sizeof record->title, "your test %s", run.failure->test);
        system_adopt_failure(&run);
    }
    if (run.failure != NULL) {
        fail_because("Your test %s, at line %d, fails on correct code:\n  %s", run.failure->test,
                     run.failure->line, run.failure->evidence);
    }
    tip("%s", ""); // the lesson's tip is about a test that fails
    expect_that(run.tests > 0, "Your file has no Test in it.");
    expect_that(run.assertions > 0, "Your tests assert nothing, so they can never fail.");
}
