// A plan tells the page what to build and run: see web/src/engine/machine/plan.ts.
#ifndef JUDGE_PLAN_H
#define JUDGE_PLAN_H

#include "check/work.h"

enum role {
    ROLE_LEARNER,
    ROLE_SUPPORT,
    ROLE_TESTS
};

// Whether its files are in starter/.
bool module_is_learners(const struct module *module);

// Each gives JSON, or NULL on failure.

const char *plan_module(const struct module *module, enum role role, struct error *error);

// The exercise's tests, on `files`.
const char *plan_check(const struct course *course, const struct exercise *exercise,
                       struct sources files, struct modules earlier, struct error *error);

// A program that runs by itself.
const char *plan_program(const struct course *course, struct modules modules,
                         struct strings arguments, struct error *error);

#endif
