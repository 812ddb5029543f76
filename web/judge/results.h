// What the page found when it carried out a plan, as the grader's own types.
#ifndef JUDGE_RESULTS_H
#define JUDGE_RESULTS_H

#include "verdict/verdict.h"

// False until the plan has been carried out.
bool results_are_in(void);

struct diagnostics results_diagnostics(void);
bool results_were_built(void);

struct verdict results_verdict(const struct exercise *exercise);

// Of a program that ran by itself. False if it ended well.
bool results_failure(struct failure *failure);

#endif
