// make grade: scores and reports for starter/, one learner's work or a class.
#include "base/folder.h"
#include "commands/commands.h"
#include "commands/grading.h"

bool command_grade(struct session *session, struct error *error) {
    struct exercises exercises;
    return session_exercises(session, &exercises, error) &&
           folder_make(reports_folder(session), error) &&
           grade_with(session, exercises, publish_grades, error);
}
