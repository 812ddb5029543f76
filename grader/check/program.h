// Whole programs, built with the sanitizers but without the tests: a game, a
// learner's own main, an example in a lesson.
#ifndef CHECK_PROGRAM_H
#define CHECK_PROGRAM_H

#include "check/module.h"
#include "verdict/verdict.h"

#define PROGRAM_FILE "program"

// Links the modules and `libraries` (-l options) in the workshop.
bool program_build(const struct workshop *workshop, struct modules modules,
                   struct strings libraries, struct build *build, struct error *error);

// A command that runs it, with the sanitizers reporting to a file.
struct command program_command(const struct workshop *workshop, struct strings arguments);

// What the sanitizers wrote in that run.
const char *program_report(const struct workshop *workshop);

// After a run: whether a sanitizer or a signal ended it, and then why, with
// lines of the `sources`. `failure` is NULL if neither did.
bool program_failure(const struct workshop *workshop, const struct ending *ending,
                     struct strings sources, const struct failure **failure, struct error *error);

#endif
