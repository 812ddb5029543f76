// Decides each task from a trial. A pass needs proof: Criterion lists at least
// one test for the task and passed them all, and the guard saw each of them
// reach its end.
#ifndef CHECK_JUDGE_H
#define CHECK_JUDGE_H

#include "check/trial.h"
#include "check/verdict.h"

// Sets the verdict's status and tasks. False if the trial shows a fault of the
// lesson or the machine, or leaves a failure unexplained.
bool judge_trial(const struct workshop *workshop, const struct lesson *lesson,
                 const struct trial *trial, struct verdict *verdict, struct error *error);

// For a trial that stopped at its first failure: the status alone.
bool judge_briefly(const struct lesson *lesson, const struct trial *trial, struct verdict *verdict,
                   struct error *error);

#endif
