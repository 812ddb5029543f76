// What must hold of the grader's parsers for any input at all. The seeded
// tests and the fuzzer both come here.
#ifndef TESTS_PROPERTIES_H
#define TESTS_PROPERTIES_H

#include "base/text.h"

// The first property that these bytes break, or NULL.
const char *broken_property(struct bytes input);

#endif
