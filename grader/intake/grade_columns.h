// The columns of a gradebook export that hold assignments' grades.
#ifndef INTAKE_GRADE_COLUMNS_H
#define INTAKE_GRADE_COLUMNS_H

#include "intake/numbers.h"
#include "intake/roster.h"

struct grade_column {
    size_t index;
    const char *title; // "Lab 3 (5521)"
    struct strings names; // that, "Lab 3" and "5521"
    const char *points; // what it is marked out of, as written; "" if not told
    enum decimal_mark mark; // of the export's numbers
};

struct grade_columns {
    LIST(struct grade_column);
};

// None for a plain roster, and one for Moodle's worksheet.
struct grade_columns roster_grade_columns(const struct roster *roster);

#endif
