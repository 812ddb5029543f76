// Mutants: the solution with one small change in one of its gaps. Tests that
// let a mutant pass would let a learner's slip pass too.
#ifndef AUTHOR_MUTANTS_H
#define AUTHOR_MUTANTS_H

#include "base/cards.h"
#include "course/exercise.h"

struct mutant {
    const struct exercise *exercise;
    struct sources solution; // gap markers and all, so that line numbers hold
    struct source changed; // takes the place of one of those
    int line;
    const char *function;
    const char *before; // that line, trimmed
    const char *after;
};

struct mutants {
    LIST(struct mutant);
};

// A file with no gap is all the learner's to write, so is changed anywhere.
bool mutants_add(const struct exercise *exercise, struct sources solution, struct mutants *mutants,
                 struct error *error);

struct sources mutant_files(const struct mutant *mutant);

// Mutants that no permitted input can tell from the solution, each with the
// reason, from equivalents.txt beside the solution.
bool equivalents_read(const struct exercise *exercise, struct cards *equivalents,
                      struct error *error);

bool equivalent_describes(const struct card *equivalent, const struct mutant *mutant);

#endif
