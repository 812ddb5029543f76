// Reads a sanitizer's report, or a stack trace of the harness's, into a few
// words and the learner's lines.
#ifndef CHECK_FINDING_H
#define CHECK_FINDING_H

#include "check/verdict.h"
#include "check/workshop.h"

// What a report is about, such as "heap-use-after-free: READ of size 4", with
// no addresses. NULL if it holds no finding.
const char *finding_words(const char *report);

enum cause finding_cause(const char *words);

// If the report says that the sanitizer itself could not work: why, and the
// cure. Otherwise NULL.
const char *finding_machine_fault(const char *report);

// Sets the finding's places from the report's frames in `binary`, a file in
// the workshop. Only lines of the `sources` count.
bool finding_locate(const struct workshop *workshop, const char *report, const char *binary,
                    struct strings sources, struct finding *finding, struct error *error);

// The variables that set the sanitizers up. `more` is added to their options.
struct strings sanitizer_variables(const char *more);

#endif
