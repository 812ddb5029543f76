// Grades Criterion tests that the learner wrote. The lesson gives a subject
// (`given` in lesson.ini) that asks subject_variant which of its versions to
// be: a correct one, or one with a planted bug. It should also `forbid` the
// learner to call subject_variant.
#ifndef HARNESS_LEARNER_TESTS_H
#define HARNESS_LEARNER_TESTS_H

enum learner_tests_result {
    LEARNER_TESTS_PASSED,
    LEARNER_TESTS_FAILED, // an assertion did not hold
    LEARNER_TESTS_BROKE, // a crash, a leak, a limit
};

// Runs all the learner's tests on one version of the subject.
enum learner_tests_result run_learner_tests(int variant);

// The same for a correct version. Fails this test, with the reason, unless
// theirs all pass and make at least one assertion between them.
void expect_learner_tests_pass(int variant);

// For the subject: the version that is being tested.
__attribute__((visibility("default"))) int subject_variant(void);

#endif
