// A lesson's kit is all that is needed to test a file, but for the file: the
// runner with the tests in it, the launcher, and the support library. It is
// built once, so a check costs one small compilation and one small link.
//
// The support library holds the earlier lessons, the given code, and a
// stand-in for each of the lesson's functions. The learner's library is
// loaded ahead of it, so a stand-in is reached only if theirs is missing.
#ifndef CHECK_KIT_H
#define CHECK_KIT_H

#include "check/harness.h"
#include "check/module.h"

// In the error, if an earlier lesson or given code is why a kit cannot be built.
#define KIT_DOES_NOT_COMPILE " does not compile: "

struct kit {
    const struct exercise *exercise;
    struct strings functions; // the lesson's own
    struct modules support;
    const char *contents_key; // covers the tests and the support
    const char *key; // covers those, the harness and the tools
    const char *harness_key;
    bool runs_main; // or else it has no need of the launcher
    bool is_traced; // the learner's library is built for the recorder
};

// Builds nothing. `earlier` has a module for each lesson that this one uses.
bool kit_describe(const struct exercise *exercise, struct modules earlier, const char *harness_key,
                  struct kit *kit, struct error *error);

// The same kit, for the harness as other tools build it.
struct kit kit_for_harness(const struct kit *kit, const char *harness_key);

// Builds the kit if the cache lacks it, and lends it to the workshop.
bool kit_stage(const struct workshop *workshop, const struct kit *kit, enum runner runner,
               struct error *error);

// Makes the learner's files a module, and puts it in the workshop.
bool kit_stage_learner(const struct workshop *workshop, const struct kit *kit, struct sources files,
                       struct module *module, struct error *error);

// The steps of kit_build_learner.
struct steps kit_learner_steps(const struct workshop *workshop, const struct kit *kit,
                               const struct module *module);

// Turns the learner's staged module into the library that the kit loads.
bool kit_build_learner(const struct workshop *workshop, const struct kit *kit,
                       const struct module *module, struct build *build, struct error *error);

#endif
