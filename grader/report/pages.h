// The HTML reports. Each is one file that needs nothing else.
#ifndef REPORT_PAGES_H
#define REPORT_PAGES_H

#include "classroom/grades.h"

// For the student: their code, and each failure explained. NULL on failure.
const char *feedback_page(const struct grades *grades, const struct student *student,
                          struct error *error);

// For the instructor.
const char *class_page(const struct grades *grades, struct error *error);

#endif
