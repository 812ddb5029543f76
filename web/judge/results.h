// What the page found when it carried out a plan, as the grader's own types.
#ifndef JUDGE_RESULTS_H
#define JUDGE_RESULTS_H

#include "common/ending.h"
#include "verdict/verdict.h"

struct endings {
    LIST(struct run_ending *);
};

struct results {
    const char *messages;
    struct diagnostics diagnostics;
    bool was_built;
    struct endings address;
    struct endings unset;
    struct strings formatted;
};

// Plans count from 0. False if that one has not been carried out.
bool results_read(size_t number, struct results *results);

#endif
