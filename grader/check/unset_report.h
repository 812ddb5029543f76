// Makes a finding of MemorySanitizer's report, if the report can be believed.
#ifndef CHECK_UNSET_REPORT_H
#define CHECK_UNSET_REPORT_H

#include "check/workshop.h"
#include "verdict/finding.h"

// `binary` is the file in the workshop that holds the code of `files`. The
// finding is FINDING_NONE unless they made the unset value, or used it.
bool unset_locate(const struct workshop *workshop, const char *report, const char *binary,
                  struct sources files, struct finding *finding, struct error *error);

// A library function may set memory behind the sanitizer's back. Sets `name` to
// such a function if `callers` call one, else to NULL. `callers` are objects or
// libraries, and `program` has the sanitizer in it.
bool unset_unknown_function(const struct workshop *workshop, struct strings callers,
                            const char *program, const char **name, struct error *error);

#endif
