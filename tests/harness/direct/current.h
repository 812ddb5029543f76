// Sets criterion_current_test and criterion_current_suite. Criterion's header
// declares them constant, so they are defined in a file that does not see it.
#ifndef HARNESS_CURRENT_H
#define HARNESS_CURRENT_H

struct criterion_test;
struct criterion_suite;

void direct_announce(const struct criterion_test *test, const struct criterion_suite *suite);

#endif
