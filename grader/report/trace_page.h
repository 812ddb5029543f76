// A trace as the JSON of docs/traces.md, and as a page that draws it.
#ifndef REPORT_TRACE_PAGE_H
#define REPORT_TRACE_PAGE_H

#include "explain/story.h"
#include "verdict/trace.h"

// `ending` tells how the run failed, and is NULL if it did not.
const char *trace_json(const struct trace *trace, const char *title, const struct story *ending);

// One file, which needs no other. NULL on failure.
const char *trace_page(const char *json, const char *title, struct error *error);

#endif
