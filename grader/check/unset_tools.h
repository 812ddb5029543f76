// The tools of the second pass: clang, with MemorySanitizer.
#ifndef CHECK_UNSET_TOOLS_H
#define CHECK_UNSET_TOOLS_H

#include "check/toolchain.h"

struct unset_tools {
    bool are_installed;
    struct toolchain toolchain; // its identity is set even if they are not
    const char *harness_key;
};

// `first` is the toolchain of the first pass. It is no error if clang is missing.
bool unset_tools_find(const struct toolchain *first, struct unset_tools *tools,
                      struct error *error);

#endif
