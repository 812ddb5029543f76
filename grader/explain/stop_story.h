// The story of a program that the recorder ended: after `seconds` of processor
// time, in a flood of output, or at Ctrl-C.
#ifndef EXPLAIN_STOP_STORY_H
#define EXPLAIN_STOP_STORY_H

#include "explain/story.h"
#include "verdict/trace.h"

struct story story_of_stop(const struct trace *trace, int seconds);

#endif
