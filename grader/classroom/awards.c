#include "classroom/awards.h"

// An export made up from a Canvas download, whose ids are all that Canvas needs.
// NULL if it has none.
static const struct roster *roster_of_download(const struct grades *grades) {
    struct table table = {.separator = ','};
    LIST(const struct submission *) submissions = {0};
    APPEND(table, STRINGS("Student", "ID", "SIS User ID", "SIS Login ID", "Section"));
    for (size_t i = 0; i < grades->students.count; i++) {
        const struct submission *submission = grades->students.items[i].submission;
        if (submission != NULL && submission->lms == LMS_CANVAS && !submission->is_anonymous) {
            APPEND(table, STRINGS(submission->name, submission->id));
            APPEND(submissions, submission);
        }
    }
    struct roster *roster = allocate(sizeof *roster);
    struct error error;
    if (!roster_parse(table_exact_text(table), "the download", roster, &error) ||
        roster->people.count != submissions.count) {
        return NULL;
    }
    for (size_t i = 0; i < submissions.count; i++) {
        roster->people.items[i].submission = submissions.items[i];
    }
    return roster;
}

bool grades_open_gradebook(const struct grades *grades, const char *wanted,
                           struct gradebook *gradebook, struct error *error) {
    const bool has_export = grades->roster != NULL && grades->roster->lms != LMS_NONE;
    const struct roster *made_up = has_export || wanted != NULL ? NULL : roster_of_download(grades);
    *gradebook = gradebook_begin(has_export ? grades->roster : made_up);
    return gradebook_add_column(
        gradebook, (struct column_order){wanted, true, grades_title(grades), grades_max(grades)},
        error);
}

static const struct person *row_of(const struct student *student, const struct grades *grades,
                                   const struct roster *roster) {
    if (roster == grades->roster) {
        return student->person;
    }
    for (size_t i = 0; i < roster->people.count; i++) {
        if (roster->people.items[i].submission == student->submission) {
            return &roster->people.items[i];
        }
    }
    return NULL;
}

void grades_fill_gradebook(const struct grades *grades, struct gradebook *gradebook) {
    const int max = grades_max(grades);
    for (size_t i = 0; i < grades->students.count && gradebook->roster != NULL; i++) {
        const struct student *student = &grades->students.items[i];
        const struct person *person = row_of(student, grades, gradebook->roster);
        if (person != NULL && student->submission != NULL && student_is_graded(grades, student)) {
            const struct award award = {student_has_work(grades, student) ? AWARD_SCORE
                                                                          : AWARD_IF_UNGRADED,
                                        max == 0 ? 0 : student_score(grades, student) / max};
            gradebook_award(gradebook, 0, person, award);
        }
    }
}
