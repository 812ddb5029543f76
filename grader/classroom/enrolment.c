#include "classroom/enrolment.h"

#include <ctype.h>

#include "base/unicode.h"

enum {
    LONGEST_PAGE_NAME = 60
};

struct exercises exercises_sought(struct exercises graded) {
    const struct exercises all = exercises_with_uses(graded);
    struct exercises sought = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (exercises_have(graded, all.items[i]) || !exercise_has_solution(all.items[i])) {
            APPEND(sought, all.items[i]);
        }
    }
    return sought;
}

// Plain enough for any file system and any link, and unique in any letter case.
static const char *page_name(const struct student *student, struct strings *taken) {
    char *stem = format("%.*s", LONGEST_PAGE_NAME, text_fold(student->id));
    for (char *letter = stem; *letter != '\0'; letter++) {
        *letter = (char)(isalnum((unsigned char)*letter) ? *letter : '_');
    }
    const char *name = format("feedback/%s.html", stem);
    for (int copy = 2; strings_have(*taken, name); copy++) {
        name = format("feedback/%s-%d.html", stem, copy);
    }
    APPEND(*taken, name);
    return name;
}

// Canvas writes "A and B", or "A, B, and C", for someone in several.
static struct strings sections_in(const char *cell) {
    struct strings sections = text_split(text_replace(cell, " and ", ","), ",;\n");
    for (size_t i = 0; i < sections.count; i++) {
        sections.items[i] = text_trim(sections.items[i]);
    }
    APPEND(sections, cell);
    return sections;
}

static bool is_in_section(const char *cell, const char *section) {
    const struct strings sections = sections_in(cell);
    for (size_t i = 0; i < sections.count; i++) {
        if (text_equal(text_fold(sections.items[i]), text_fold(text_trim(section)))) {
            return true;
        }
    }
    return false;
}

bool roster_keep_section(struct roster *roster, const char *section, struct error *error) {
    const enum title title =
        roster_column(roster, TITLE_SECTION) != NO_COLUMN ? TITLE_SECTION : TITLE_GROUP;
    if (roster_column(roster, title) == NO_COLUMN) {
        return fail(error, "SECTION needs a column called Section or Group, and %s has none.",
                    roster->path);
    }
    struct strings known = {0};
    size_t kept = 0;
    for (size_t i = 0; i < roster->people.count; i++) {
        const char *cell = roster_cell(roster, &roster->people.items[i], title);
        if (!text_is_empty(cell)) {
            strings_add_once(&known, cell);
        }
        if (is_in_section(cell, section)) {
            roster->people.items[kept++] = roster->people.items[i];
        }
    }
    roster->people.count = kept;
    return kept > 0 ||
           fail(error, "Nobody in %s is in the section \"%s\". It has: %s.", roster->path, section,
                known.count == 0 ? "none" : strings_join(known, "; "));
}

static bool is_anothers_id(const struct grades *grades, const char *id, const struct person *own) {
    for (size_t i = 0; grades->roster != NULL && i < grades->roster->people.count; i++) {
        const struct person *person = &grades->roster->people.items[i];
        if (person != own && text_equal(person->id, id)) {
            return true;
        }
    }
    for (size_t i = 0; i < grades->students.count; i++) {
        if (text_equal(grades->students.items[i].id, id)) {
            return true;
        }
    }
    return false;
}

// The download's id, unless a reader of grades.csv would take it for someone else's.
static const char *id_for(const struct grades *grades, const struct submission *submission,
                          const struct person *person) {
    const bool is_guessed = submission->lms == LMS_BLACKBOARD && grades->roster != NULL &&
                            grades->roster->lms == LMS_BLACKBOARD;
    if (person != NULL &&
        (person->is_in_group || is_guessed || is_anothers_id(grades, submission->id, person))) {
        return person->id;
    }
    const char *id = submission->id;
    while (is_anothers_id(grades, id, person)) {
        id = format("unmatched-%s", id);
    }
    return id;
}

static void enrol_submission(struct grades *grades, const struct submission *submission) {
    const size_t before = grades->students.count;
    for (size_t i = 0; grades->roster != NULL && i < grades->roster->people.count; i++) {
        const struct person *person = &grades->roster->people.items[i];
        if (person->submission == submission) {
            const char *id = id_for(grades, submission, person);
            APPEND(grades->students,
                   (struct student){
                       .id = id, .name = person->name, .submission = submission, .person = person});
        }
    }
    if (grades->students.count == before && grades->section == NULL) {
        const char *id = id_for(grades, submission, NULL);
        APPEND(grades->students,
               (struct student){.id = id, .name = submission->name, .submission = submission});
    }
}

void grades_enrol(struct grades *grades) {
    for (size_t i = 0; i < grades->class->submissions.count; i++) {
        enrol_submission(grades, &grades->class->submissions.items[i]);
    }
    for (size_t i = 0; grades->roster != NULL && i < grades->roster->people.count; i++) {
        const struct person *person = &grades->roster->people.items[i];
        if (person->submission == NULL) {
            APPEND(grades->students,
                   (struct student){.id = person->id, .name = person->name, .person = person});
        }
    }
    struct strings taken = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        struct student *student = &grades->students.items[i];
        student->page = student->submission == NULL ? NULL : page_name(student, &taken);
        student->marks = allocate(grades->exercises.count * sizeof *student->marks);
        for (size_t j = 0; j < grades->exercises.count; j++) {
            student->marks[j].status =
                student->submission == NULL ? STATUS_MISSING : STATUS_GRADER_ERROR;
        }
    }
}
