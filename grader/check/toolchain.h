// The compiler and its companions, and the options that this machine's
// versions of them accept.
#ifndef CHECK_TOOLCHAIN_H
#define CHECK_TOOLCHAIN_H

#include "base/error.h"

// The grader holds the options and the rules, so it is one of the tools. This is
// a digest of its source, which grader/build.mk supplies.
extern const char GRADER_IDENTITY[];

struct toolchain {
    const char *compiler; // its path
    const char *version; // the first line of its --version
    bool is_clang;
    bool finds_unset_values; // with MemorySanitizer, in place of the other sanitizers
    const char *formatter; // clang-format's path
    const char *identity; // changes when any of the tools or libraries does
    struct strings compile; // for all sanitized code
    const char *debugging; // one more option, for a module
    struct strings link_library; // a whole command, for a shared library
    const char *quick_link; // a recipe for check/quick_link.h; "" if there is none
    struct strings link_program; // for a sanitized program
    struct strings fast_linker; // among those options; the second pass tries it too
    struct strings criterion; // its libraries
};

bool toolchain_find(const char *compiler, struct toolchain *toolchain, struct error *error);

// For the cache of what has been learned about a compiler on this machine.
const char *toolchain_probe_key(const struct toolchain *toolchain);

// A compiler with a C library of its own, as conda's has, needs these to use the
// system's, where Criterion is.
const char *toolchain_root_options(void);

// The compiler, then `options`, then `rest`.
struct strings toolchain_command(const struct toolchain *toolchain, struct strings options,
                                 struct strings rest);

// The folders that the tools are installed in, which a sandbox must show.
struct strings toolchain_folders(const struct toolchain *toolchain);

#endif
