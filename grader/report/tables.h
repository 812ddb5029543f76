// What `make grade` prints.
#ifndef REPORT_TABLES_H
#define REPORT_TABLES_H

#include "classroom/gradebook.h"
#include "classroom/grades.h"

// A row for each lesson of the only student, and the total.
const char *learner_table(const struct grades *grades);

// Any doubts, a row for each student if they are few, and then who needs a look.
const char *class_table(const struct grades *grades, const struct gradebook *gradebook);

// A heading and its lines, wrapped and indented; "" if there are no lines.
const char *listed_under(const char *heading, struct strings lines);

#endif
