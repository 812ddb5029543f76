// A trace for the terminal: a row for each line that ran, with what it changed.
#ifndef REPORT_TRACE_TABLE_H
#define REPORT_TRACE_TABLE_H

#include "verdict/trace.h"

// Long loops are folded, and so is the middle of a table taller than `most_rows`.
const char *trace_table(const struct trace *trace, size_t most_rows);

#endif
