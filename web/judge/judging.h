// Hands the page's results to grader/verdict/.
#ifndef JUDGE_JUDGING_H
#define JUDGE_JUDGING_H

#include "results.h"

// `files` are the learner's, in both.
struct verdict verdict_on_tests(const struct results *results, enum unset_rule rule,
                                const struct exercise *exercise, struct sources files);

// For a program that ran by itself. False if it ended well.
bool failure_of_program(const struct results *results, enum unset_rule rule, struct sources files,
                        struct failure *failure);

#endif
