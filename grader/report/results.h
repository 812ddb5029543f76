// results.json, format 1. docs/formats.md is its contract: fields may be
// added, and none is renamed or removed.
#ifndef REPORT_RESULTS_H
#define REPORT_RESULTS_H

#include <stdio.h>

#include "classroom/grades.h"

// A student at a time, so that a large class takes no more memory than a small one.
void results_print(FILE *file, const struct grades *grades);

#endif
