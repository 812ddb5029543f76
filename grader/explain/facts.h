// A finding in the terms that cards are written in.
#ifndef EXPLAIN_FACTS_H
#define EXPLAIN_FACTS_H

#include "verdict/finding.h"

// A condition is a kind, and then any facts that must hold as well:
// "outside_block after own_block".
bool finding_meets(const struct finding *finding, const char *condition);

// NULL if the condition is well formed; otherwise the word that is wrong.
const char *condition_mistake(const char *condition);

// Names and values in turn, for template_fill.
struct strings finding_arguments(const struct finding *finding);

#endif
