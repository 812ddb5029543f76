// Whether an edition is fit to give out.
#ifndef AUTHOR_FITNESS_H
#define AUTHOR_FITNESS_H

#include "author/edition.h"

// Fails, naming the lesson and the cure, if a skeleton would hold an answer or
// a task would be left with no test. It writes nothing.
bool edition_is_fit(const struct edition *edition, struct error *error);

#endif
