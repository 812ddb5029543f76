#include "commands/publish.h"

#include <stdio.h>

#include "base/display.h"
#include "base/file.h"
#include "base/folder.h"
#include "commands/rounds.h"
#include "report/import_file.h"
#include "report/pages.h"
#include "report/platforms.h"
#include "report/results.h"
#include "report/spreadsheet.h"
#include "report/tables.h"
#include "report/zip.h"

enum {
    MOST_NAMED_BACKUPS = 8
};

struct publishing {
    const struct grades *grades;
    const char *folder;
    const char *uploads; // a scratch folder, for feedback that is not a page
    const char *trouble; // the first that a job had
};

static bool write_page(const char *path, const char *page, struct error *error) {
    return page != NULL && file_write_text(path, page, error);
}

// The file that goes back to the LMS for a student; NULL if none does.
static const char *upload_path(const struct publishing *publishing, const struct student *student) {
    const enum feedback_form form =
        student->submission == NULL ? FEEDBACK_NONE : student->submission->feedback_form;
    if (form == FEEDBACK_NONE || !student_is_graded(publishing->grades, student)) {
        return NULL;
    }
    return path_join(form == FEEDBACK_PAGE ? publishing->folder : publishing->uploads,
                     student->page);
}

static bool write_own_feedback(const struct publishing *publishing, const struct student *student,
                               struct error *error) {
    const struct paper paper = student_paper(publishing->grades, student);
    const struct feedback feedback = feedback_on(publishing->grades, &paper);
    const char *page = path_join(publishing->folder, student->page);
    const char *upload = upload_path(publishing, student);
    if (!write_page(page, feedback_page(&feedback, error), error)) {
        return false;
    }
    if (upload == NULL || text_equal(upload, page)) {
        return true;
    }
    struct zip_entries entries = {0};
    APPEND(entries, (struct zip_entry){"feedback.html", page});
    return student->submission->feedback_form == FEEDBACK_ZIP
               ? zip_write(upload, entries, error)
               : file_write_text(upload, feedback_text(&feedback), error);
}

static const char *feedback_job(size_t index, void *context) {
    const struct publishing *publishing = context;
    const struct student *student = &publishing->grades->students.items[index];
    struct error error;
    return student->page == NULL || write_own_feedback(publishing, student, &error) ? ""
                                                                                    : error.message;
}

static void note_trouble(size_t index, const char *reply, void *context) {
    struct publishing *publishing = context;
    if (text_is_empty(publishing->trouble)) {
        publishing->trouble = reply != NULL
                                  ? reply
                                  : format("The feedback for %s could not be written.",
                                           publishing->grades->students.items[index].name);
    }
}

static bool write_feedback(struct publishing *publishing, int jobs, struct strings *written,
                           struct error *error) {
    const struct grades *grades = publishing->grades;
    const struct batch batch = {grades->students.count, jobs, feedback_job, note_trouble,
                                publishing};
    if (!round_run("Writing feedback", batch, error)) {
        return false;
    }
    if (!text_is_empty(publishing->trouble)) {
        return fail(error, "%s", publishing->trouble);
    }
    struct zip_entries entries = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct student *student = &grades->students.items[i];
        const char *path = upload_path(publishing, student);
        // The members of a group stand together, and share one.
        if (path != NULL && (i == 0 || student->submission != student[-1].submission)) {
            APPEND(entries, (struct zip_entry){student->submission->feedback_name, path});
        }
    }
    APPEND(*written, "feedback/: a page for each student");
    if (entries.count > 0) {
        APPEND(*written,
               format("feedback.zip: the same, to upload to %s", lms_title(grades->class->lms)));
    }
    return entries.count == 0 ||
           zip_write(path_join(publishing->folder, "feedback.zip"), entries, error);
}

static bool close_stream(FILE *file, const char *path, struct error *error) {
    const bool is_whole = ferror(file) == 0;
    return (fclose(file) == 0 && is_whole) || fail_errno(error, "write", path);
}

static bool write_class_page(const char *path, const struct grades *grades,
                             const struct gradebook *gradebook, struct error *error) {
    FILE *file = fopen(path, "we");
    if (file == NULL) {
        return fail_errno(error, "write", path);
    }
    const bool is_printed = class_page_print(file, grades, gradebook, error);
    return close_stream(file, path, error) && is_printed;
}

static bool write_class_reports(const struct grades *grades, const struct gradebook *gradebook,
                                const char *folder, struct strings *written, struct error *error) {
    APPEND(*written, "index.html: the class report");
    if (gradebook->roster != NULL) {
        APPEND(*written, import_file_summary(gradebook));
    }
    APPEND(*written, "grades.csv, results.json, junit.xml");
    const struct region region = region_open();
    const bool is_written =
        write_class_page(path_join(folder, "index.html"), grades, gradebook, error) &&
        file_write_text(path_join(folder, "grades.csv"), grades_csv(grades), error) &&
        (gradebook->roster == NULL ||
         file_write_text(path_join(folder, import_file_name(gradebook)),
                         import_file_text(gradebook), error));
    if (is_written) {
        region_release(region);
    }
    return is_written;
}

static bool write_stream(const char *path, void (*print)(FILE *, const struct grades *),
                         const struct grades *grades, struct error *error) {
    FILE *file = fopen(path, "we");
    if (file == NULL) {
        return fail_errno(error, "write", path);
    }
    print(file, grades);
    return close_stream(file, path, error);
}

bool reports_write(const struct grading *grading, const struct grades *grades,
                   const struct gradebook *gradebook, const char *folder, struct strings *written,
                   struct error *error) {
    struct publishing publishing = {grades, folder, path_join(grading->lister.store, "uploads"),
                                    NULL};
    return folder_make(folder, error) &&
           write_feedback(&publishing, grading->session->jobs, written, error) &&
           (gradebook == NULL || write_class_reports(grades, gradebook, folder, written, error)) &&
           write_stream(path_join(folder, "junit.xml"), junit_print, grades, error) &&
           write_stream(path_join(folder, "results.json"), results_print, grades, error);
}

const char *backup_notice(const struct outbox *outbox) {
    if (outbox->saved.count == 0) {
        return "";
    }
    // A folder of pages is named once.
    struct strings names = {0};
    for (size_t i = 0; i < outbox->saved.count && names.count < MOST_NAMED_BACKUPS; i++) {
        const char *path = outbox->saved.items[i];
        strings_add_once(&names, text_has(path, "/") ? path_join(path_folder(path), "") : path);
    }
    const char *what =
        format("%s held %s that this run would have overwritten or outdated: %s.", outbox->folder,
               counted(outbox->saved.count, "file"), strings_join(names, ", "));
    return listed_under("Moved to a backup", STRINGS(what, format("Now in %s", outbox->backup)));
}

bool all_were_graded(const struct grades *grades, struct error *error) {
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
