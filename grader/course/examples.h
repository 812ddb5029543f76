// The complete examples in a lesson's text: each `c` block that has a main, or
// Criterion tests. The blocks right after one say what it is given
// (`arguments`, `input`) and what it prints (`output`, `errors`).
#ifndef COURSE_EXAMPLES_H
#define COURSE_EXAMPLES_H

#include "course/markdown.h"

// Each is NULL if the text does not say.
struct example_run {
    const char *arguments;
    const char *input;
    const char *output;
    const char *errors;
};

struct example {
    struct code_block block;
    LIST(struct example_run) runs; // at least one
};

struct examples {
    LIST(struct example);
};

// In the order of the text. EXAMPLE=1 is the first.
struct examples examples_in(const char *markdown);

bool uses_criterion(const char *code);

#endif
