// The tools and the rules under which code is built and run, and a scratch
// folder to do it in. The folder mirrors the course's layout, so paths in
// messages, and in a learner's #include lines, mean what they do in the course.
#ifndef CHECK_WORKSHOP_H
#define CHECK_WORKSHOP_H

#include "check/toolchain.h"
#include "course/course.h"
#include "process/process.h"
#include "process/steps.h"

struct workshop {
    const struct toolchain *toolchain;
    const struct limits *limits;
    const struct sandbox *sandbox; // NULL for code that is trusted
    const char *folder;
    struct spares *spares; // NULL for none
};

// The same tools in another folder, with no sandbox: for the course's own code.
struct workshop workshop_trusted(const struct workshop *workshop, const char *folder);

// Removes the folder. With spares someone is waiting for a verdict, so that is
// left to the scratch_sweep which follows their job.
void workshop_clear_away(const struct workshop *workshop);

// Puts text, or copies of the course's files, in the folder. Do all of this
// before the first command runs there.
bool workshop_put(const struct workshop *workshop, const char *path, const char *text,
                  struct error *error);
bool workshop_put_bytes(const struct workshop *workshop, const char *path, struct bytes contents,
                        struct error *error);
bool workshop_copy(const struct workshop *workshop, struct strings paths, struct error *error);

// Makes a file of the cache available under its own name.
bool workshop_borrow(const struct workshop *workshop, const char *path, struct error *error);

// A command for one of the tools, under the limits of a compilation.
struct command workshop_command(const struct workshop *workshop, struct strings words);

// Runs such a command, which must succeed.
bool workshop_require(const struct workshop *workshop, struct strings words, struct error *error);

// The same for several, side by side.
bool workshop_require_all(const struct workshop *workshop, struct steps steps, struct error *error);

// An -I option for each folder that these files are in.
struct strings include_options(struct strings paths);

#endif
