// A running command's memory, in megabytes.
#ifndef BENCH_GAUGE_H
#define BENCH_GAUGE_H

#include "tests/support.h"

double own_peak(pid_t id);

// Of a process and all below it, with shared pages counted once.
double whole_tree(pid_t id);

// The most that `gauge` shows while the command runs.
double gauged(struct command command, double (*gauge)(pid_t), double *seconds);

#endif
