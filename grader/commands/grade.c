// make grade: scores and reports for starter/, one learner's work or a class.
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/grading.h"

bool command_grade(struct session *session, struct error *error) {
    struct lessons lessons;
    return session_lessons(session, &lessons, error) &&
           folder_make(reports_folder(session), error) &&
           grade_with(session, lessons, publish_grades, error);
}
