// grades.csv: every score, for people to read.
#ifndef REPORT_SPREADSHEET_H
#define REPORT_SPREADSHEET_H

#include "classroom/grades.h"

const char *grades_csv(const struct grades *grades);

#endif
