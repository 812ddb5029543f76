// Holds the direct runner to the verdict of Criterion's.
#ifndef CHECK_AGREEMENT_H
#define CHECK_AGREEMENT_H

#include "check/kit.h"
#include "check/trial.h"
#include "verdict/verdict.h"

// Runs the library that was built in `workshop` once more, on the direct
// runner. Fails, naming the difference, unless it leaves the same roll as
// `trial` and each task ends as in `verdict`.
bool runners_agree(const struct workshop *workshop, const struct kit *kit, struct trial_rules rules,
                   const struct trial *trial, const struct verdict *verdict, struct error *error);

#endif
