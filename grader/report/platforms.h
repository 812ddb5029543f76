// Results in the forms that other systems read.
#ifndef REPORT_PLATFORMS_H
#define REPORT_PLATFORMS_H

#include <stdio.h>

#include "classroom/grades.h"

// A suite for each student's lesson, and a case for each task.
void junit_print(FILE *file, const struct grades *grades);

// Gradescope's results.json for one student, with a row a task.
const char *gradescope_json(const struct grades *grades, const struct student *student);

#endif
