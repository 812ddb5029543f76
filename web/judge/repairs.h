// What grader/check/repairs.h does, with the page's compiler.
#ifndef JUDGE_REPAIRS_H
#define JUDGE_REPAIRS_H

#include "check/module.h"

// If the first error is in the module's files, it gets the repair that mends it.
void try_repairs(const struct module *module, struct diagnostics diagnostics);

#endif
