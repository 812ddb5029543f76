// The second pass for a whole program: it is built again for MemorySanitizer,
// and run unseen on input that is known.
#ifndef CHECK_UNSET_PROGRAM_H
#define CHECK_UNSET_PROGRAM_H

#include "check/checker.h"

struct replay {
    struct modules modules; // as for program_build
    struct strings libraries;
    struct sources files; // the learner's, which a finding may point into
    struct strings arguments;
    const char *input; // all that it will read; NULL for none
    const char *folder; // where it runs; NULL for an empty folder of its own
};

// `*failure` is what the first run found, or NULL. It is replaced if an unset
// value is behind it, and set if there is one and nothing else was found.
bool unset_check_program(const struct checker *checker, const struct replay *replay,
                         const struct failure **failure, struct unset_check *check,
                         struct error *error);

#endif
