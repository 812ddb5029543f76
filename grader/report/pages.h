// The HTML reports. Each is one file that needs nothing else, and is NULL on failure.
#ifndef REPORT_PAGES_H
#define REPORT_PAGES_H

#include "classroom/gradebook.h"
#include "report/feedback.h"

// For the student: their code, and each failure explained.
const char *feedback_page(const struct feedback *feedback, struct error *error);

// For the instructor.
const char *class_page(const struct grades *grades, const struct gradebook *gradebook,
                       struct error *error);

#endif
