// What both runners do once for a whole run.
#ifndef HARNESS_RUN_H
#define HARNESS_RUN_H

#include <stdbool.h>
#include <stdio.h>

// Limits the number of processes, and puts the learner's library in LD_PRELOAD
// for the workers. Returns its path.
const char *run_begin(void);

// The roll, as guard/record.h describes it.
FILE *run_open_roll(void);
void run_call_roll(FILE *roll, const char *task, const char *test, bool passed, int signal_number);
void run_close_roll(FILE *roll);

#endif
