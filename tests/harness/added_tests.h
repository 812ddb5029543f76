// Tests that come from data, and so cannot be written with Test(). Add them in
// a function marked __attribute__((constructor)). Every process of a run calls
// that function, in the folder where the run starts, so it must add the same
// tests each time.
#ifndef HARNESS_ADDED_TESTS_H
#define HARNESS_ADDED_TESTS_H

#include <stddef.h>

// All that it points to must last. `task` and `name` have no spaces.
struct added_test {
    const char *task;
    const char *name;
    const char *file; // where it comes from; tests of one file run as they were added
    void (*run)(const void *data);
    const void *data;
};

void add_test(struct added_test test);

// For the runners: the test that was added `number`th, from 1, or NULL.
const struct added_test *added_test_numbered(int number);

#endif
