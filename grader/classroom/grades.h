// The outcome of one `make grade`, which every report is made from.
#ifndef CLASSROOM_GRADES_H
#define CLASSROOM_GRADES_H

#include "explain/story.h"
#include "intake/roster.h"
#include "intake/selection.h"
#include "classroom/score.h"

struct student {
    const char *id;
    const char *name;
    const struct submission *submission; // NULL if they are only on the roster
    const struct person *person; // NULL if they are not on it
    struct selection selection; // for the lessons that were sought
    struct verdict *verdicts; // for the lessons that were graded
    const char *page; // their feedback page, relative to the reports
};

struct grades {
    const struct checker *checker;
    const struct adviser *adviser;
    struct exercises exercises; // those that were graded
    struct exercises sought; // those, and any they call for which the course has no reference
    const struct class *class;
    const struct roster *roster; // NULL for none
    LIST(struct student) students;
};

int grades_max(const struct grades *grades);

// The lessons' numbers, as "Lesson 23" or "Lessons 06, 22-24".
const char *grades_title(const struct grades *grades);

// Reads their file for the graded lesson at `index`.
struct answer student_answer(const struct grades *grades, const struct student *student,
                             size_t index);

double student_exercise_score(const struct grades *grades, const struct student *student,
                              size_t index);
double student_score(const struct grades *grades, const struct student *student);

// False if a grader error leaves their total unknown.
bool student_is_graded(const struct grades *grades, const struct student *student);

bool student_is_late(const struct student *student);

// What an instructor should know about them, each a sentence.
struct strings student_remarks(const struct grades *grades, const struct student *student);

#endif
