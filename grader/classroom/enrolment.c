#include "classroom/enrolment.h"

#include <ctype.h>

#include "base/encoding.h"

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

void grades_enrol(struct grades *grades) {
    const struct submission *submissions = grades->class->submissions.items;
    for (size_t i = 0; i < grades->class->submissions.count; i++) {
        APPEND(grades->students, (struct student){.id = submissions[i].id,
                                                  .name = submissions[i].name,
                                                  .submission = &submissions[i]});
    }
    for (size_t i = 0; grades->roster != NULL && i < grades->roster->people.count; i++) {
        const struct person *person = &grades->roster->people.items[i];
        if (person->submission == NULL) {
            APPEND(grades->students,
                   (struct student){.id = person->id,
                                    .name = person->name,
                                    .person = person,
                                    .selection = selection_of_nothing(
                                        grades->sought, STATUS_MISSING, "Nothing was handed in.")});
        } else {
            struct student *student = &grades->students.items[person->submission - submissions];
            student->person = person;
            student->name = person->name;
        }
    }
    struct strings taken = {0};
    for (size_t i = 0; i < grades->students.count; i++) {
        struct student *student = &grades->students.items[i];
        student->verdicts = allocate(grades->exercises.count * sizeof *student->verdicts);
        student->page = student->submission == NULL ? NULL : page_name(student, &taken);
    }
}
