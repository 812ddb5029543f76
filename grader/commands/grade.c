// make grade: scores and reports for starter/, one learner's work or a class.
#include <stdio.h>

#include "base/display.h"
#include "base/file.h"
#include "base/folder.h"
#include "classroom/awards.h"
#include "classroom/changes.h"
#include "commands/commands.h"
#include "commands/publish.h"
#include "process/signals.h"
#include "report/tables.h"

// These reports are soon made again, so any run replaces them.
static const char ONE_LEARNER[] = "one learner";

// OUT is left out of a folder that is graded, so it must not be a student's.
static bool check_out(const char *out, const char *class, struct error *error) {
    const char *reports = path_resolve(out);
    const char *students = class == NULL ? NULL : path_resolve(class);
    if (students == NULL || !path_is_within(reports, students)) {
        return true;
    }
    const struct strings files = folder_files(reports);
    bool holds_work = text_equal(reports, students);
    for (size_t i = 0; i < files.count; i++) {
        holds_work = holds_work || text_ends(text_lower(files.items[i]), ".c");
    }
    return !holds_work ||
           fail(error, "OUT=%s holds students' work. Choose a folder for the reports alone.", out);
}

// A class's reports are replaced only by a run on the same subject.
static const char *subject_of(struct grading_order order) {
    if (order.downloads.count == 0) {
        return ONE_LEARNER;
    }
    return format("%s on %s, section %s", path_resolve(order.downloads.items[0]),
                  strings_join(exercises_ids(order.exercises), ","),
                  order.section == NULL ? "all" : order.section);
}

// `gradebook` is NULL for one learner.
static bool publish(const struct grading *grading, const struct grades *grades,
                    const struct gradebook *gradebook, struct outbox *outbox, struct error *error) {
    const char *results = path_join(outbox->folder, "results.json");
    const struct strings changes = score_changes(grades, results);
    struct strings written = {0};
    if (!outbox_open(outbox, error)) {
        return false;
    }
    const bool is_delivered =
        reports_write(grading, grades, gradebook, outbox->draft, &written, error) &&
        (!signals_interrupted() || fail(error, "Interrupted.")) && outbox_deliver(outbox, error);
    outbox_close(outbox);
    if (is_delivered && gradebook != NULL) {
        printf("%s%s%s%s", class_table(grades, gradebook),
               listed_under("Scores that have moved", changes),
               listed_under(format("In %s", printable_line(outbox->folder)), written),
               backup_notice(outbox));
    } else if (is_delivered) {
        const char *page = grades->students.items[0].page;
        printf("%s%s\nDetails: %s%s%s\n", learner_table(grades), backup_notice(outbox),
               printable_line(results), page == NULL ? "" : " and ", page == NULL ? "" : page);
    }
    return is_delivered;
}

// A mistake in COLUMN is better found before the class is graded than after.
static bool grade(struct grading *grading, struct grading_order order, struct error *error) {
    const struct session *session = grading->session;
    struct grades grades;
    struct gradebook gradebook;
    if (!grading_enrol(grading, order, &grades, error) ||
        !grades_open_gradebook(&grades, session_value(session, "COLUMN"), &gradebook, error) ||
        !grading_run(grading, &grades, error)) {
        return false;
    }
    grades_fill_gradebook(&grades, &gradebook);
    struct outbox outbox = {.folder = reports_folder(session),
                            .subject = subject_of(order),
                            .fleeting_subject = ONE_LEARNER,
                            .inputs = order.downloads};
    strings_add_all(&outbox.inputs, STRINGS(order.roster));
    strings_add_all(&outbox.inputs, STRINGS(order.from));
    return publish(grading, &grades, order.downloads.count > 0 ? &gradebook : NULL, &outbox,
                   error) &&
           all_were_graded(&grades, error);
}

bool command_grade(struct session *session, struct error *error) {
    struct exercises exercises;
    struct grading grading;
    const char *out = reports_folder(session);
    if (!session_exercises(session, &exercises, error) || !folder_make(out, error) ||
        !check_out(out, session_value(session, "CLASS"), error) ||
        !grading_open(session, (struct strings){0}, &grading, error)) {
        return false;
    }
    const bool succeeded = grade(&grading, session_order(session, exercises), error);
    grading_close(&grading);
    return succeeded;
}
