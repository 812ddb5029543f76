// Starts this same program again, in a fresh instance with the same files and
// streams. main.c does what the first word says.
#ifndef SYSTEM_CHILD_H
#define SYSTEM_CHILD_H

#include <stddef.h>

#include "common/ending.h"

#define ROLE_TEST "test" // then its number in the catalog, and a variant of the subject
#define ROLE_PROGRAM "program" // then its folder, and the words for the learner's main

// Runs one test of the catalog. The ending is in kept memory.
const struct run_ending *child_run_test(size_t number, int variant);

// Whether a test of the catalog is one that the learner wrote.
bool test_is_learners(size_t number);

// Notes the variant that this test was started with.
void child_take_variant(int variant);

#endif
