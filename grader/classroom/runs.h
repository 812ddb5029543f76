// What is compared between two programs: every run of eight tokens, with its
// names taken out. Comments and layout are gone already, and no run reaches
// from one function into the next, so their order does not matter either.
#ifndef CLASSROOM_RUNS_H
#define CLASSROOM_RUNS_H

#include <stdint.h>

#include "base/text.h"

struct run {
    uint64_t hash;
    size_t function; // runs of one function, or one declaration, have the same number
    int first_line;
    int last_line;
};

struct runs {
    LIST(struct run);
};

struct runs runs_in(const char *source);

// Different runs' hashes, in order.
struct run_set {
    uint64_t *items;
    size_t count;
    size_t longest; // the most that came from one function
};

// The runs of all these texts, but for those in `given`. Nothing else is left allocated.
struct run_set run_set_of(struct strings sources, struct run_set given);

bool run_set_has(struct run_set set, uint64_t hash);

#endif
