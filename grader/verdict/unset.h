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

// Whether `unset`, which the second pass found in the test of `second`, should
// be told in place of `failure`, which the first found in the test of `first`.
bool unset_comes_first(const struct test_record *second, const struct finding *unset,
                       const struct test_record *first, const struct failure *failure,
                       struct sources files);

// The same question for two runs of a whole program, or of one case.
bool unset_explains(const struct finding *unset, const struct failure *failure,
                    struct sources files);

#endif
