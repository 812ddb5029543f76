// The second pass: the same tests on the direct runner, with all the code built
// by clang for MemorySanitizer, which sees values that were never set. It can
// take a task away, or explain a failure better. It never gives a task.
#ifndef CHECK_UNSET_PASS_H
#define CHECK_UNSET_PASS_H

#include "check/kit.h"
#include "check/trial.h"
#include "check/unset_tools.h"
#include "verdict/verdict.h"

struct unset_pass {
    enum unset_rule rule;
    struct unset_check check;
    struct workshop workshop; // its folder is NULL unless the pass has begun
    struct kit kit;
    struct sources files;
    struct process compiler;
    bool is_compiling;
};

// Starts compiling in a folder of its own, while the first pass goes on in
// `first`. Whatever the result, call unset_pass_close afterwards.
bool unset_pass_begin(const struct unset_tools *tools, enum unset_rule rule,
                      const struct workshop *first, const struct kit *kit,
                      const struct module *module, struct unset_pass *pass, struct error *error);

// Runs the tests, and adds what they find to the verdict of the `first` trial.
bool unset_pass_judge(struct unset_pass *pass, struct trial_rules rules, const struct trial *first,
                      struct verdict *verdict, struct error *error);

void unset_pass_close(struct unset_pass *pass);

#endif
