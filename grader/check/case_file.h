// Hands an exercise's cases and data files to the harness.
#ifndef CHECK_CASE_FILE_H
#define CHECK_CASE_FILE_H

#include "check/workshop.h"

// Writes CASES_FILE, if there is anything to put in it. A run may use it up.
bool case_file_stage(const struct workshop *workshop, const struct exercise *exercise,
                     struct error *error);

// All that a verdict depends on in the cases.
struct bytes case_file_contents(const struct exercise *exercise);

#endif
