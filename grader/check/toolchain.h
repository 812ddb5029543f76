// The compiler and its companions, and the options that this machine's
// versions of them accept.
#ifndef CHECK_TOOLCHAIN_H
#define CHECK_TOOLCHAIN_H

#include "base/error.h"

struct toolchain {
    const char *compiler; // its path
    const char *version; // the first line of its --version
    bool is_clang;
    const char *formatter; // clang-format's path
    const char *identity; // changes when any of the tools or libraries does
    struct strings compile; // for all sanitized code
    struct strings link_library; // for a shared library
    struct strings link_program; // for a sanitized program
    struct strings criterion; // its libraries
};

bool toolchain_find(const char *compiler, struct toolchain *toolchain, struct error *error);

// The compiler, then `options`, then `rest`.
struct strings toolchain_command(const struct toolchain *toolchain, struct strings options,
                                 struct strings rest);

// The folders that the tools are installed in, which a sandbox must show.
struct strings toolchain_folders(const struct toolchain *toolchain);

#endif
