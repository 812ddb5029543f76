// Reads what a sanitizer or the loader printed. Their text is parsed here and
// nowhere else.
#ifndef VERDICT_REPORT_H
#define VERDICT_REPORT_H

#include "verdict/finding.h"

// A finding with no places yet; of FINDING_NONE if the report holds none.
struct finding report_finding(const char *report);

// MemorySanitizer's report, in parts. Each text is one stack trace.
struct unset_report {
    struct finding finding; // with no places yet; of FINDING_NONE for any other report
    const char *use;
    struct strings stores; // of the value on its way there, the latest first
    const char *origin;
};

struct unset_report report_unset(const char *report);

// Whether it tells of an unset value, with its origin or without.
bool report_is_of_unset(const char *report);

// Whether MemorySanitizer says that it cannot start on this machine.
bool report_is_unset_trouble(const char *report);

// If the report says that the sanitizer itself could not work: why, and the
// cure. Otherwise NULL.
const char *report_machine_fault(const char *report);

// The name that the loader says exists nowhere, or NULL.
const char *report_undefined_symbol(const char *report);

#endif
