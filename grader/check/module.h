// A module is some C files, compiled so that only their public functions show.
// Whatever else they define, a `main` or a helper called `read`, stays their own.
#ifndef CHECK_MODULE_H
#define CHECK_MODULE_H

#include "base/digest.h"
#include "check/build.h"

#define MODULE_OBJECT "module.o"

// A call of a forbidden function goes to a stand-in with this before its name.
#define FORBIDDEN_PREFIX "forbidden_"

struct module {
    struct sources files;
    struct strings headers; // the course's, which it may include
    struct strings exports; // with none, it hides nothing
    struct strings forbids;
    struct strings options; // more for the compiler
};

struct modules {
    LIST(struct module);
};

// `files` as the exercise's own. An exercise with no functions exports only main.
bool module_of_exercise(const struct exercise *exercise, struct sources files,
                        struct module *module, struct error *error);
bool module_of_solution(const struct exercise *exercise, struct module *module,
                        struct error *error);

// Adds a module for each of the course's own C files at `paths`.
bool modules_add_given(struct modules *modules, struct strings paths, struct strings headers,
                       struct error *error);

void digest_add_sources(struct digest *digest, struct sources files);

// The warnings that learners see.
struct strings warning_options(const struct toolchain *toolchain);

// Those, and all else that the compiler needs to be told about a module's files.
struct strings module_options(const struct workshop *workshop, const struct module *module);

// The names under which a library function may appear in compiled code.
struct strings symbols_of(const char *function);

bool module_stage(const struct workshop *workshop, const struct module *module,
                  struct error *error);

// The steps that turn a staged module into MODULE_OBJECT.
struct steps module_steps(const struct workshop *workshop, const struct module *module);

// After those steps: see check/repairs.h.
void module_try_repairs(const struct workshop *workshop, const struct module *module,
                        struct build *build);

// Stages and compiles it. False means a fault of the machine, not the code.
bool module_compile(const struct workshop *workshop, const struct module *module,
                    struct build *build, struct error *error);

// The same through the cache, in a folder of its own.
bool module_compile_cached(const struct workshop *workshop, const struct module *module,
                           struct build *build, struct error *error);

// Adds warnings about unset variables that gcc gives only when it optimises.
bool module_find_unset(const struct workshop *workshop, const struct module *module,
                       struct diagnostics *diagnostics, struct error *error);

#endif
