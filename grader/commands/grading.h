// Grading from end to end, for `make grade` and the commands built on it.
#ifndef COMMANDS_GRADING_H
#define COMMANDS_GRADING_H

#include "commands/session.h"
#include "classroom/grades.h"

// Called with the finished grades, while the students' files can still be read.
typedef bool grades_user(const struct session *session, const struct grades *grades,
                         struct error *error);

// Grades CLASS, or FROM, or else starter/, on these lessons.
bool grade_with(struct session *session, struct exercises exercises, grades_user *use,
                struct error *error);

// Writes every report into OUT, and prints the table. False, too, if anyone
// could not be graded.
grades_user publish_grades;

// OUT, or reports.
const char *reports_folder(const struct session *session);

#endif
