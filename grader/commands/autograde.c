// What the Gradescope bundle runs: grades FROM, and writes Gradescope's
// results.json in OUT.
#include "base/file.h"
#include "commands/commands.h"
#include "commands/grading.h"
#include "report/platforms.h"

// With no results, Gradescope reports a failed autograder, and not a 0.
static bool write_results(const struct session *session, const struct grades *grades,
                          struct error *error) {
    const struct student *student = &grades->students.items[0];
    if (!student_is_graded(grades, student)) {
        return fail(error, "%s", strings_join(student_remarks(grades, student), "\n"));
    }
    return file_write_text(path_join(reports_folder(session), "results.json"),
                           gradescope_json(grades, student), error);
}

bool command_autograde(struct session *session, struct error *error) {
    struct exercises exercises;
    return session_exercises(session, &exercises, error) &&
           grade_with(session, exercises, write_results, error);
}
