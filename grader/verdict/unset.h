// Judges the second pass, which looks for values that were never set.
#ifndef VERDICT_UNSET_H
#define VERDICT_UNSET_H

#include "course/sources.h"
#include "verdict/trial.h"
#include "verdict/verdict.h"

// The sanitizer tells only which function an unset variable belongs to, and
// under a name of its own. This reads the finding's files to give it the
// learner's name and the line that declares it. If it was a test that used the
// value, the fault is put where the learner's code passed it on: `stored` is
// the first such line that the sanitizer saw, if any.
void unset_refine(struct finding *finding, struct place stored, struct sources files);

struct unset_trials {
    enum unset_rule rule;
    const struct trial *first;
    const struct trial *second;
    struct sources files;
    struct unset_check *check; // is told of a task that did not get through the second
};

// Adds the second pass's word on one of the verdict's tasks. `finding` is the
// unset value that ended the task there, or of FINDING_NONE.
void unset_judge_task(const struct unset_trials *trials, struct finding finding,
                      struct task_verdict *task, struct verdict *verdict);

// Whether `unset` should be told in place of `failure`, for two runs of a whole
// program, or of one case.
bool unset_explains(const struct finding *unset, const struct failure *failure,
                    struct sources files);

#endif
