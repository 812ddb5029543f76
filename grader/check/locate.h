// Turns the addresses in a report's stack traces into the learner's lines.
#ifndef CHECK_LOCATE_H
#define CHECK_LOCATE_H

#include "check/workshop.h"
#include "verdict/trial.h"
#include "verdict/verdict.h"

// Sets the finding's places from the report's frames in `binary`, a file in
// the workshop. Only lines of the `sources` count.
bool finding_locate(const struct workshop *workshop, const char *report, const char *binary,
                    struct strings sources, struct finding *finding, struct error *error);

// The same for each task that failed in a trial of these files.
bool locate_failures(const struct workshop *workshop, const struct trial *trial,
                     struct sources files, struct verdict *verdict, struct error *error);

#endif
