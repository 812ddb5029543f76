// The HTML reports. Each is one file that needs nothing else, and fails only for want of its template.
#ifndef REPORT_PAGES_H
#define REPORT_PAGES_H

#include <stdio.h>

#include "classroom/gradebook.h"
#include "report/feedback.h"

// For the student: their code, and each failure explained.
const char *feedback_page(const struct feedback *feedback, struct error *error);

// For the instructor. It is printed a row at a time, since it may run to megabytes.
bool class_page_print(FILE *file, const struct grades *grades, const struct gradebook *gradebook,
                      struct error *error);

#endif
