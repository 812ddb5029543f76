// Runs the learner's whole program: their `main`, in a process of its own.
#ifndef HARNESS_PROGRAM_H
#define HARNESS_PROGRAM_H

#include <stddef.h>

// The words after the program's name: ARGUMENTS("--discs", "3").
#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

struct program_run {
    const char *output;
    const char *errors;
    int status; // what main returned, or exit was given
};

// `arguments` ends in NULL. It and `input` may be NULL for none, and are shown
// in a failure. A crash, a leak or a limit fails the test from here.
struct program_run run_program(const char *const arguments[], const char *input);

#endif
