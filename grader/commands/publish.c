// Writes the reports of `make grade`. Each file appears whole or not at all,
// and results.json comes last, so it never describes reports that are not there.
#include <stdio.h>

#include "base/encoding.h"
#include "base/file.h"
#include "commands/grading.h"
#include "process/signals.h"
#include "classroom/gradebook.h"
#include "report/pages.h"
#include "report/platforms.h"
#include "report/results.h"
#include "report/tables.h"
#include "report/zip.h"
#include "report/spreadsheet.h"

static bool write_page(const char *path, const char *page, struct error *error) {
    return page != NULL && file_write_text(path, page, error);
}

static bool write_feedback(const struct grades *grades, const char *out, struct strings *written,
                           struct error *error) {

    struct zip_entries entries = {0};
    for (size_t i = 0; i < grades->students.count && !signals_interrupted(); i++) {
        const struct student *student = &grades->students.items[i];
        if (student->submission == NULL) {
            continue;
        }

        const char *path = path_join(out, student->page);
        const char *prefix = student->submission->feedback_name;
        if (prefix != NULL && student_is_graded(grades, student)) {
            APPEND(entries, (struct zip_entry){prefix, path});
        }
        const struct region region = region_open();
        if (!write_page(path, feedback_page(grades, student, error), error)) {
            return false;
        }
        region_release(region);
    }
    APPEND(*written, "feedback/: a page for each student");
    if (entries.count > 0) {
        APPEND(*written,
               format("feedback.zip: the same, to upload to %s", lms_title(grades->class->lms)));
    }
    return !signals_interrupted() &&
           (entries.count == 0 || zip_write(path_join(out, "feedback.zip"), entries, error));
}

static bool write_gradebooks(const struct session *session, const struct grades *grades,
                             const char *out, struct strings *written, struct error *error) {
    size_t column = 0;
    if (!gradebook_column(grades->roster, session_value(session, "COLUMN"), &column, error)) {
        return false;
    }
    const struct gradebook gradebook = gradebook_make(grades, column);
    if (gradebook.lms != LMS_NONE) {
        const char *name = format("%s-import.csv", text_lower(lms_title(gradebook.lms)));
        APPEND(*written, format("%s: to import into %s; %s", name, lms_title(gradebook.lms),
                                gradebook.remark));
        if (!file_write_text(path_join(out, name), gradebook.text, error)) {
            return false;
        }
    }
    return file_write_text(path_join(out, "grades.csv"), grades_csv(grades), error);
}

static bool write_class_reports(const struct session *session, const struct grades *grades,
                                const char *out, struct strings *written, struct error *error) {
    APPEND(*written, "index.html: the class report");
    return write_page(path_join(out, "index.html"), class_page(grades, error), error) &&
           write_gradebooks(session, grades, out, written, error);
}

static bool write_machine_reports(const struct grades *grades, const char *out,
                                  struct error *error) {
    const struct region region = region_open();
    if (!file_write_text(path_join(out, "junit.xml"), junit_xml(grades), error)) {
        return false;
    }
    region_release(region);
    return file_write_text(path_join(out, "results.json"), results_json(grades), error);
}

bool publish_grades(const struct session *session, const struct grades *grades,
                    struct error *error) {
    const char *out = reports_folder(session);
    const bool is_class = session_value(session, "CLASS") != NULL;
    const struct strings changes = results_changes(grades, path_join(out, "results.json"));
    struct strings written = {0};
    if (!write_feedback(grades, out, &written, error) ||
        (is_class && !write_class_reports(session, grades, out, &written, error)) ||
        !write_machine_reports(grades, out, error)) {
        return false;
    }
    if (is_class) {
        APPEND(written, "grades.csv, results.json, junit.xml");
        printf("%s%s%s", class_table(grades), listed_under("Scores that have moved", changes),
               listed_under(format("In %s", printable_line(out)), written));
    } else {
        printf("%s\nDetails: %s and %s\n", learner_table(grades),
               printable_line(path_join(out, "results.json")), grades->students.items[0].page);
    }
    size_t ungraded = 0;
    for (size_t i = 0; i < grades->students.count; i++) {
        ungraded += !student_is_graded(grades, &grades->students.items[i]);
    }
    return ungraded == 0 ||
           fail(error,
                "The grader could not finish for %s, and gave no score for that work.\n"
                "Put the cause right (`make doctor` may help), and run this again.",
                counted(ungraded, "student"));
}
