// results.json, format 1. docs/formats.md is its contract: fields may be
// added, and none is renamed or removed.
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include "classroom/grades.h"

const char *results_json(const struct grades *grades);

// A line for each score that differs from the results at `path`, if any are there.
struct strings results_changes(const struct grades *grades, const char *path);

#endif
