// Reads what the recorder wrote (tests/harness/recorder/protocol.h) into a trace.
// The learner's code could have written anything there, so nothing is trusted.
#ifndef CHECK_JOURNAL_H
#define CHECK_JOURNAL_H

#include "verdict/trace.h"

// `parts` are the files of steps, in any order, and `output` is what was
// printed. Steps that make no sense are left out.
struct trace journal_parse(struct strings parts, struct bytes output, struct sources files);

#endif
