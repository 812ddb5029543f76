// Mutants: the solution with one small change in one of its gaps. Tests that
// let a mutant pass would let a learner's slip pass too.
#ifndef AUTHOR_MUTANTS_H
#define AUTHOR_MUTANTS_H

#include "base/cards.h"
#include "course/lesson.h"

struct mutant {
    const struct lesson *lesson;
    const char *source; // gap markers and all, so that line numbers hold
    int line;
    const char *function;
    const char *before; // that line, trimmed
    const char *after;
};

struct mutants {
    struct mutant *items;
    size_t count;
};

void mutants_add(const struct lesson *lesson, const struct gapped_source *solution,
                 struct mutants *mutants);

// Mutants that no permitted input can tell from the solution, each with the
// reason, from equivalents.txt beside the solution.
bool equivalents_read(const struct lesson *lesson, struct cards *equivalents, struct error *error);

bool equivalent_describes(const struct card *equivalent, const struct mutant *mutant);

#endif
