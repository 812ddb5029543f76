// Tries the repairs that verdict/repair.h guesses, with the real compiler.
#ifndef CHECK_REPAIRS_H
#define CHECK_REPAIRS_H

#include "check/build.h"

// After a build of the staged files with these options: if it has errors, the
// first of them gets the repair that mends it, if one does. The learner's files are
// not changed, and nothing that goes wrong here changes a verdict.
void repairs_try(const struct workshop *workshop, struct sources files, struct strings options,
                 struct build *build);

#endif
