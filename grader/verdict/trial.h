// What one run of an exercise's tests left behind, and what that proves.
#ifndef VERDICT_TRIAL_H
#define VERDICT_TRIAL_H

#include "base/text.h"
#include "guard/record.h"

// A test as Criterion saw it.
struct roll_entry {
    const char *task;
    const char *test;
    bool passed;
    int signal;
};

// A test as the guard saw it. The record's strings are all terminated.
struct test_result {
    struct test_record record;
    const char *report;
    const char *errors; // the end of its standard error
};

struct trial {
    const char *token;
    const char *errors; // what was printed outside any test
    const char *load_error; // NULL unless the learner's library could not be loaded
    double seconds;
    int memory_mb; // the limit that it ran under
    LIST(struct roll_entry) roll;
    LIST(const struct test_result *) results;
};

// A pass needs proof: the roll lists at least one test for the task and passed
// them all, and the guard saw each of them reach its end.
bool trial_passed(const struct trial *trial, const char *task);

// Of the task, or of any if that is NULL. NULL if no record shows a failure.
const struct test_result *trial_first_failure(const struct trial *trial, const char *task);

#endif
