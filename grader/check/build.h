// Runs the compiler and its companions on code that may be wrong, and says
// whose fault it is if they fail.
#ifndef CHECK_BUILD_H
#define CHECK_BUILD_H

#include "check/workshop.h"
#include "verdict/diagnostics.h"

enum build_result {
    BUILD_DONE,
    BUILD_HAS_ERRORS,
    BUILD_PAST_LIMIT,
};

struct build {
    enum build_result result;
    struct diagnostics diagnostics;
    const char *limit; // which one, in a sentence
    const char *path; // in the cache, of what was made there
};

// False means a fault of the machine, not of the code.
bool build_run(const struct workshop *workshop, struct steps steps, struct build *build,
               struct error *error);

// The same in two halves, so that other work can go on between them.
bool build_start(const struct workshop *workshop, struct steps steps, struct process *process,
                 struct error *error);
bool build_finish(const struct workshop *workshop, struct process *process, struct build *build,
                  struct error *error);

#endif
