// The second pass: the same tests on the direct runner, with all the code built
// by clang for MemorySanitizer, which sees values that were never set. It can
// take a task away, or explain a failure better. It never gives a task.
#ifndef CHECK_UNSET_PASS_H
#define CHECK_UNSET_PASS_H

#include "check/kit.h"
#include "check/trial.h"
#include "check/unset_tools.h"
#include "verdict/verdict.h"

enum unset_activity {
    UNSET_AT_REST,
    UNSET_COMPILING,
    UNSET_RUNNING
};

struct unset_pass {
    const struct unset_tools *tools;
    enum unset_rule rule;
    struct unset_check check;
    struct workshop workshop; // its folder is NULL unless the pass has begun
    struct kit kit;
    struct module module;
    enum unset_activity activity;
    bool has_head_start; // a spare has compiled the code, which has only to be linked
    struct process compiler;
    struct running_trial running;
    bool has_read_symbols; // for this:
    const char *unknown_function; // one that the code calls and the pass cannot see into, or NULL
};

// Starts compiling in a folder of its own, while the first pass goes on in
// `first`. Whatever the result, call unset_pass_close afterwards.
bool unset_pass_begin(const struct unset_tools *tools, enum unset_rule rule,
                      const struct workshop *first, const struct kit *kit,
                      const struct module *module, struct unset_pass *pass, struct error *error);

// Starts the tests, to run beside the first pass's, if `rules` have jobs to spare.
bool unset_pass_run_ahead(struct unset_pass *pass, struct trial_rules rules, struct error *error);

// Finishes the tests, and adds what they find to the verdict of the `first` trial.
bool unset_pass_judge(struct unset_pass *pass, struct trial_rules rules, const struct trial *first,
                      struct verdict *verdict, struct error *error);

void unset_pass_close(struct unset_pass *pass);

#endif
