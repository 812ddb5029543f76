// Who is in a class, and what is looked for in their hand-ins.
#ifndef CLASSROOM_ENROLMENT_H
#define CLASSROOM_ENROLMENT_H

#include "classroom/grades.h"

// Those that are graded, and any that they call for which the course has no solution.
struct exercises exercises_sought(struct exercises graded);

// Leaves only the people of one section or group. Match the whole roster first,
// so that nobody gets the work of a namesake in another section.
bool roster_keep_section(struct roster *roster, const char *section, struct error *error);

// Adds a student for each person on the roster, and for each submission that is nobody's.
void grades_enrol(struct grades *grades);

#endif
