// What is done to the learner's files, and to their options, before they are built.
#ifndef CHECK_PREPARATION_H
#define CHECK_PREPARATION_H

#include "check/module.h"

// Makes the module compile so that no sanitizer can be switched off, and so that
// copies into a struct's members are checked.
bool module_tighten(const struct workshop *workshop, struct module *module, struct error *error);

// Whether a test may start the learner's main.
bool tests_run_main(const struct exercise *exercise);

// The files without their main, if that is only the learner's own experiment; else none.
struct sources without_spare_main(const struct exercise *exercise, struct sources files);

#endif
