// What the Gradescope bundle runs: grades FROM, and writes Gradescope's
// results.json in OUT. And, when its image is built, fills the cache.
#include <stdio.h>

#include "base/file.h"
#include "check/proof.h"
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

// Checking any file builds the exercise's tests. The image may be built where
// nothing can be graded, so a failure here only leaves more to the first submission.
bool command_warm_cache(struct session *session, struct error *error) {
    struct exercises exercises;
    if (!session_exercises(session, &exercises, error)) {
        return false;
    }
    session->checker.is_for_credit = true; // so that it builds, and lacks, what grading will
    struct error trouble;
    if (!prove_machine(&session->checker, &trouble)) {
        printf("%s\n", trouble.message);
    }
    for (size_t i = 0; i < exercises.count; i++) {
        const struct region region = region_open();
        const struct exercise *exercise = exercises.items[i];
        const struct verdict verdict = check_sources(
            &session->checker, exercise,
            sources_of(
                exercise_path(exercise, FOLDER_STARTER,
                              exercise->source_name == NULL ? "main.c" : exercise->source_name),
                "int main(void) {\n    return 0;\n}\n"));
        printf("%s: %s\n", exercise_label(exercise),
               verdict.status == STATUS_GRADER_ERROR ? verdict.message : "ready");
        region_release(region);
    }
    return true;
}

bool command_autograde(struct session *session, struct error *error) {
    struct exercises exercises;
    return session_exercises(session, &exercises, error) &&
           grade_with(session, exercises, write_results, error);
}
