// Builds tests/harness, and compiles and links the tests that go with it. All
// of this is the course's own code, so needs no sandbox.
#ifndef CHECK_HARNESS_H
#define CHECK_HARNESS_H

#include "check/workshop.h"

enum runner {
    RUNNER_CRITERION, // gives the graded verdict
    RUNNER_DIRECT, // runs the same tests with no Criterion library
};

// Its program's name in a workshop.
const char *runner_file(enum runner runner);

// Covers the harness and the tools.
const char *harness_key(const struct toolchain *toolchain);

// The cache's folder with the launcher and the harness's objects, built first
// if need be. NULL on failure.
const char *harness_built(const struct workshop *workshop, const char *key, struct error *error);

// Copies `files` into the workshop, and compiles the C files among them into one object.
bool harness_compile_tests(const struct workshop *workshop, struct strings files,
                           const char *object, struct error *error);

// Links a runner in the workshop. `built` is from harness_built.
bool harness_link_runner(const struct workshop *workshop, const char *built, enum runner runner,
                         struct strings inputs, struct error *error);

// The linker's options that send a library's calls through the harness.
struct strings harness_wrapping(const struct toolchain *toolchain);

// The library functions that the pass for unset values wraps, and what a program
// is linked with to have them wrapped. `built` is from harness_built.
struct strings harness_unset_calls(void);
struct strings harness_unset_linking(const char *built);

#endif
