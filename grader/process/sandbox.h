// Confines other people's code: no network, nothing to read but the system's
// programs, nothing to write but one folder, and never as root.
#ifndef PROCESS_SANDBOX_H
#define PROCESS_SANDBOX_H

#include "base/error.h"

enum sandbox_kind {
    SANDBOX_BUBBLEWRAP,
    SANDBOX_LANDLOCK, // weaker, but needs no user namespace
    // Only another user and no network. Files are hidden by their permissions
    // alone, so it is for a machine that was set up for it, as Gradescope's is.
    SANDBOX_USER,
    SANDBOX_COUNT,
};

struct sandbox {
    enum sandbox_kind kind;
    struct strings readable; // the system's folders, and the compiler's
    struct strings hidden; // folders that must not be seen, even inside those
};

const char *sandbox_name(enum sandbox_kind kind);
enum sandbox_kind sandbox_named(const char *name); // SANDBOX_COUNT if unknown

// A sandbox that shows `tools` (folders) beside the system's, and hides `hidden`.
struct sandbox sandbox_make(enum sandbox_kind kind, struct strings tools, struct strings hidden);

// For a forked child, about to run `words` in `folder`: confines it, or
// rewrites the words so that they will be.
bool sandbox_enter(const struct sandbox *sandbox, const char *folder, struct strings *words,
                   struct error *error);

// How many tasks the kernel will count against the limit of a sandboxed
// process before it has started any.
int sandbox_tasks_in_use(const struct sandbox *sandbox);

#endif
