// Picks from the end of a trace the values that bear on a failure.
#ifndef VERDICT_SIGHT_H
#define VERDICT_SIGHT_H

#include "verdict/trace.h"
#include "verdict/verdict.h"

// Whether a trace could add anything to this failure. Never for a hidden test.
bool failure_wants_values(const struct failure *failure);

// Nothing, unless the trace ends where the finding says that the run did.
struct sighting trace_sighting(const struct trace *trace, const struct finding *finding);

#endif
