// What the recorder cannot see of values that were never set.
#ifndef VERDICT_TRACE_UNSET_H
#define VERDICT_TRACE_UNSET_H

#include "verdict/finding.h"
#include "verdict/trace.h"

// gcc fills a new bool with false, and not with its pattern. This shows one that
// was declared with no value as unset, until any line that names it has run.
void trace_mark_unset_bools(struct trace *trace);

// A replay runs on past the use of an unset value. This ends the trace at the
// first step on that line which names one, if there is such a step.
void trace_end_at_unset(struct trace *trace, struct place use);

#endif
