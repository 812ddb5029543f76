// The heart of the grader:
//
//     (exercise, the learner's files, the exercises it calls, settings) -> verdict
//
// The learner's loop, class grading, the lesson checks and mutation testing
// all come through check_files. It prints nothing.
#ifndef CHECK_CHECKER_H
#define CHECK_CHECKER_H

#include "check/kit.h"
#include "check/spares.h"
#include "check/trial.h"
#include "check/unset_tools.h"
#include "check/verdict_codec.h"
#include "verdict/verdict.h"

struct checker {
    const struct course *course;
    struct toolchain toolchain;
    const char *harness_key;
    const struct sandbox *sandbox; // NULL for the user's own code
    struct spares *spares; // NULL for none
    // With stops_at_first_failure, a verdict is only a status. With only_task, it
    // says nothing sure of any other.
    struct trial_rules rules;
    struct unset_tools unset_tools;
    enum unset_rule unset_rule; // the course's, to begin with
    bool is_for_credit; // then a machine that cannot apply that rule gives a grader error
    bool compares_runners; // a grader error unless the direct runner agrees
    bool skips_style; // then every file counts as tidy
    bool skips_values; // of the variables at a crash, which only a reader needs
    bool ignores_cache; // of verdicts and of style
};

// A checker with no sandbox that runs one test at a time.
bool checker_open(const struct course *course, const char *compiler, int seed,
                  struct checker *checker, struct error *error);

// For a checker with no sandbox. The caller closes them.
void checker_start_spares(struct checker *checker, struct spares *spares);

// A workshop with the checker's tools and sandbox.
struct workshop checker_workshop(const struct checker *checker, const char *folder);

// `earlier` has a module for each of exercise->uses. Whatever goes wrong, there
// is a verdict.
struct verdict check_files(const struct checker *checker, const struct exercise *exercise,
                           struct sources files, struct modules earlier);

// Makes later checks of these texts quicker. It changes no verdict.
void check_style_ahead(const struct checker *checker, struct strings sources);

// Does all that a check does before it runs the tests, but with the direct
// runner, for a debugger.
bool check_prepare(const struct workshop *workshop, const struct kit *kit, struct sources files,
                   struct build *build, struct error *error);

#endif
