// Random cases that are the same on every run. Each test has a sequence of
// its own, from the course's seed and its name, which `rand` cannot disturb.
#ifndef HARNESS_CHANCE_H
#define HARNESS_CHANCE_H

#include <stdbool.h>
#include <stddef.h>

// From `low` to `high`, both included.
int chance_between(int low, int high);

bool chance_one_in(int count);

void chance_shuffle(int values[], size_t count);

// The harness calls this before each test.
void chance_seed(long seed, const char *test_name);

#endif
