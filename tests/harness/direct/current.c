#include "direct/current.h"

#include "system.h"

EXPORTED const struct criterion_test *criterion_current_test;
EXPORTED const struct criterion_suite *criterion_current_suite;

void direct_announce(const struct criterion_test *test, const struct criterion_suite *suite) {
    criterion_current_test = test;
    criterion_current_suite = suite;
}
