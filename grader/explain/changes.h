// What a step of a trace did, in a few words for each thing: "total = 7".
#ifndef EXPLAIN_CHANGES_H
#define EXPLAIN_CHANGES_H

#include "verdict/trace.h"

// What differs in the later scene, and what was printed on the way to it.
struct strings changes_between(struct scene before, struct scene after);

// At a call: its arguments, "count = 3". At a return: "returns 6".
struct strings call_words(struct scene scene);
const char *return_words(struct scene scene);

// For a step at which the run ended. NULL for any other.
const char *ending_words(enum event event);

#endif
