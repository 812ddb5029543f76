// Runs a staged kit on the learner's library, and gathers what it leaves.
#ifndef CHECK_TRIAL_H
#define CHECK_TRIAL_H

#include "check/harness.h"
#include "verdict/trial.h"

struct trial_rules {
    int seed;
    int jobs; // how many tests run at once
    bool stops_at_first_failure;
    const char *only_task; // NULL for all
    struct strings hurried_tasks; // known to reach a limit, so not waited for
    enum runner runner; // the one that has been staged
};

// The harness's settings, as environment variables.
struct strings trial_variables(const struct workshop *workshop, const struct exercise *exercise,
                               struct trial_rules rules);

// The command that runs the tests. It stages the cases again if a run has used them up.
bool trial_command(const struct workshop *workshop, const struct exercise *exercise,
                   struct trial_rules rules, struct command *command, struct error *error);

struct running_trial {
    struct trial trial;
    struct trial_rules rules;
    struct command command;
    struct process process;
};

// In two halves, so that other work can go on meanwhile.
bool trial_start(const struct workshop *workshop, const struct exercise *exercise,
                 struct trial_rules rules, struct running_trial *running, struct error *error);
bool trial_finish(struct running_trial *running, struct trial *trial, struct error *error);

bool trial_run(const struct workshop *workshop, const struct exercise *exercise,
               struct trial_rules rules, struct trial *trial, struct error *error);

#endif
