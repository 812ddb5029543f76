// A test's beginning and end, whichever runner calls it.
#ifndef HARNESS_TEST_H
#define HARNESS_TEST_H

#include "system.h"

bool task_is_wanted(const char *task);

void test_begin(const struct test_label *label);

// After the fixtures have been taken down.
void test_end(void);

// Ends it as a wrong answer. `evidence` may be NULL.
_Noreturn void test_fail(const char *evidence);

#endif
