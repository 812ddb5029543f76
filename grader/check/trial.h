// Runs a staged kit on the learner's library, and gathers what it leaves.
#ifndef CHECK_TRIAL_H
#define CHECK_TRIAL_H

#include "check/workshop.h"
#include "guard/record.h"

// How the loader says that something exists nowhere.
#define UNDEFINED_SYMBOL "undefined symbol: [A-Za-z0-9_]+"

struct trial_rules {
    int seed;
    int jobs; // how many tests run at once
    bool stops_at_first_failure;
};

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
    struct {
        struct roll_entry *items;
        size_t count;
    } roll;
    struct {
        const struct test_result **items;
        size_t count;
    } results;
};

// The harness's settings, as environment variables.
struct strings trial_variables(const struct workshop *workshop, const struct lesson *lesson,
                               struct trial_rules rules);

bool trial_run(const struct workshop *workshop, const struct lesson *lesson,
               struct trial_rules rules, struct trial *trial, struct error *error);

#endif
