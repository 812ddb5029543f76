// The direct runner's list of tests. It finds the same Test()s as Criterion
// does, and runs them with no Criterion library: the other files here stand in
// for what Criterion's macros call. Giving each test a process is left to the
// system's `main`.
#ifndef HARNESS_CATALOG_H
#define HARNESS_CATALOG_H

#include <criterion/criterion.h>

#include "system.h"

// Criterion's macros put a pointer to each test and suite in these sections.
#define TEST_SECTION "cr_tst"
#define SUITE_SECTION "cr_sts"

struct sections {
    struct criterion_test *const *tests;
    size_t test_count;
    struct criterion_suite *const *suites;
    size_t suite_count;
};

// Adds all that is not disabled. A parameterized test counts once for each parameter.
void catalog_add(struct sections sections);

// Adds the tests in this program itself, and those from add_test.
void catalog_add_linked(void);

// Tests are numbered from 0, in the order of the roll.
size_t catalog_count(void);
const struct test_label *catalog_label(size_t number);

// Whether it is declared to end by a signal or an exit, and so can never pass.
bool catalog_expects_death(size_t number);

// Runs `count` tests from `first` in this process, as one: once for a process.
// Returns if they pass.
void catalog_run(size_t first, size_t count);

#endif
