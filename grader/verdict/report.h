// Reads what a sanitizer or the loader printed. Their text is parsed here and
// nowhere else.
#ifndef VERDICT_REPORT_H
#define VERDICT_REPORT_H

#include "verdict/finding.h"

// A finding with no places yet; of FINDING_NONE if the report holds none.
struct finding report_finding(const char *report);

// If the report says that the sanitizer itself could not work: why, and the
// cure. Otherwise NULL.
const char *report_machine_fault(const char *report);

// The name that the loader says exists nowhere, or NULL.
const char *report_undefined_symbol(const char *report);

#endif
