#ifndef HARNESS_WORKER_H
#define HARNESS_WORKER_H

#include <criterion/criterion.h>

// Runs one test in this very process and without limits, for a debugger.
_Noreturn void worker_debug(const struct criterion_suite *suite, const struct criterion_test *test);

#endif
