// Who is in a class, and what is looked for in their hand-ins.
#ifndef CLASSROOM_ENROLMENT_H
#define CLASSROOM_ENROLMENT_H

#include "classroom/grades.h"

// Those that are graded, and any that they call for which the course has no solution.
struct exercises exercises_sought(struct exercises graded);

// Adds a student for each submission, and for each person on the roster who has none.
void grades_enrol(struct grades *grades);

#endif
