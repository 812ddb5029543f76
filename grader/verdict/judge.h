// Decides each task from a trial, and says why each that failed did.
#ifndef VERDICT_JUDGE_H
#define VERDICT_JUDGE_H

#include "verdict/trial.h"
#include "verdict/verdict.h"

// Sets the verdict's status and tasks; the findings have no places yet. False if
// the trial shows a fault of the exercise or the machine, or leaves a failure
// unexplained.
bool judge_trial(const struct exercise *exercise, const struct trial *trial,
                 struct verdict *verdict, struct error *error);

// For a trial that stopped at its first failure: the status alone.
bool judge_briefly(const struct exercise *exercise, const struct trial *trial,
                   struct verdict *verdict, struct error *error);

// False if the test was ended by a fault of the machine or the harness.
bool judge_machine(const struct test_result *result, struct error *error);

// The failure of a record's test, for this reason.
struct failure judge_failure(const struct test_record *record, struct finding finding);

#endif
