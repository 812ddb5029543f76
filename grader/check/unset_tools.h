// The tools of the second pass: clang, with MemorySanitizer.
#ifndef CHECK_UNSET_TOOLS_H
#define CHECK_UNSET_TOOLS_H

#include "check/toolchain.h"

struct unset_compiler {
    struct toolchain toolchain;
    const char *harness_key;
};

// Both compilers' programs stop at the same unset values. Only the slower's can
// tell where a value came from.
struct unset_tools {
    bool are_installed;
    struct unset_compiler quick; // its toolchain's identity is set even if they are not
    struct unset_compiler telling;
};

// `first` is the toolchain of the first pass. It is no error if clang is missing.
bool unset_tools_find(const struct toolchain *first, struct unset_tools *tools,
                      struct error *error);

#endif
