// The file that an LMS imports grades from.
#ifndef REPORT_IMPORT_FILE_H
#define REPORT_IMPORT_FILE_H

#include "classroom/gradebook.h"

// All three need a gradebook that has a roster.

// "canvas-import.csv"
const char *import_file_name(const struct gradebook *gradebook);

const char *import_file_text(const struct gradebook *gradebook);

// Its name, and where the scores go: a line for the instructor.
const char *import_file_summary(const struct gradebook *gradebook);

#endif
