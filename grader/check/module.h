// A module is one C file, compiled so that only its public functions show.
// Whatever else it defines, a `main` or a helper called `read`, stays its own.
#ifndef CHECK_MODULE_H
#define CHECK_MODULE_H

#include "check/build.h"

#define MODULE_OBJECT "module.o"

// A call of a forbidden function goes to a stand-in with this before its name.
#define FORBIDDEN_PREFIX "forbidden_"

struct module {
    const char *path; // what messages call it
    const char *source;
    struct strings headers; // the course's, which it may include
    struct strings exports; // with none, it hides nothing
    struct strings forbids;
    struct strings options; // more for the compiler
};

struct modules {
    struct module *items;
    size_t count;
};

// `source` as the lesson's file, at `path`. A lesson with no functions exports
// only main.
bool module_of_lesson(const struct lesson *lesson, const char *path, const char *source,
                      struct module *module, struct error *error);
bool module_of_solution(const struct lesson *lesson, struct module *module, struct error *error);

// Adds a module for each of the course's own C files at `paths`.
bool modules_add_given(struct modules *modules, struct strings paths, struct strings headers,
                       struct error *error);

// The warnings that learners see.
struct strings warning_options(const struct toolchain *toolchain);

// The names under which a library function may appear in compiled code.
struct strings symbols_of(const char *function);

bool module_stage(const struct workshop *workshop, const struct module *module,
                  struct error *error);

// The steps that turn a staged module into MODULE_OBJECT.
struct steps module_steps(const struct workshop *workshop, const struct module *module);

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
