// What the benchmarks share. Criterion only drives them, so that they can use
// the tests' helpers; `make test` never runs them.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "tests/support.h"

struct samples {
    LIST(double);
};

double median(struct samples samples);

// The seconds that a command takes. It must end with this status.
double timed(struct command command, int status);

// One run of the baseline: bench/usual_way.sh, or the script in BASELINE.
double baseline_seconds(void);

// A copy of the course that has the grader built, and a cache of its own.
const char *bench_course(const char *lessons);

// `make` with these words, in such a copy.
struct command make_command(const char *copy, struct strings words);

// The source with a function added that no other version of it has.
const char *edited(const char *source);

// Prints a figure beside its target, and fails the benchmark if it is over.
void report(const char *what, double figure, const char *unit, double target);

#endif
