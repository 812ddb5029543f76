// The part of a story that tells what the variables held.
#ifndef EXPLAIN_VALUES_STORY_H
#define EXPLAIN_VALUES_STORY_H

#include "explain/story.h"
#include "verdict/trace.h"

// Adds nothing if nothing was seen.
void story_add_values(struct story *story, const struct sighting *sighting);

// For a run that the recorder ended: after `seconds` of processor time, in a
// flood of output, or at Ctrl-C.
struct story story_of_stop(const struct trace *trace, int seconds);

#endif
