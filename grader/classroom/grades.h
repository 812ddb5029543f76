// The outcome of grading one download, which every report is made from.
//
// Only statuses and scores are held for the whole class. Each student's files
// and verdicts lie in a spool on disk, and are read back as a paper when wanted.
#ifndef CLASSROOM_GRADES_H
#define CLASSROOM_GRADES_H

#include "base/spool.h"
#include "classroom/score.h"
#include "explain/story.h"
#include "intake/roster.h"
#include "intake/selection.h"

struct mark {
    enum status status;
    enum unset_state unset_state;
    double score;
    struct spooled verdict;
};

struct student {
    const char *id; // no other student has it
    const char *name;
    const struct submission *submission; // NULL if they are only on the roster
    const struct person *person; // NULL if they are not on it
    const char *page; // their feedback page, relative to the reports; NULL with no submission
    struct spooled selection; // for the exercises that were sought
    struct strings account; // in a term: how their mark came about, to head their feedback
    struct mark *marks; // for the exercises that were graded
};

struct grades {
    const struct checker *checker;
    const struct adviser *adviser;
    struct exercises exercises; // those that were graded
    struct exercises sought; // those, and any they call for which the course has no reference
    const struct class *class;
    const struct roster *roster; // NULL for none
    const char *section; // NULL for the whole roster
    const char *spool;
    LIST(struct student) students;
};

// All that is known of one student's work. Read it in a region of its own.
struct paper {
    const struct student *student;
    struct strings notes; // on how their files were found
    struct answer *answers; // both for the exercises that were graded
    struct verdict *verdicts;
};

struct paper student_paper(const struct grades *grades, const struct student *student);
struct selection student_selection(const struct grades *grades, const struct student *student);
struct verdict student_verdict(const struct grades *grades, const struct student *student,
                               size_t index);

// Their files for the exercises that were sought.
struct work student_work(const struct grades *grades, const struct student *student);

// Sets a mark from a verdict that is in the spool.
void student_mark(const struct grades *grades, struct student *student, size_t index,
                  struct spooled verdict);

int grades_max(const struct grades *grades);

// The lessons' numbers, as "Lesson 23" or "Lessons 06, 22-24".
const char *grades_title(const struct grades *grades);

// Whose work could not be told for sure, each a sentence.
struct strings grades_doubts(const struct grades *grades);

double student_score(const struct grades *grades, const struct student *student);

// False if a grader error leaves their total unknown.
bool student_is_graded(const struct grades *grades, const struct student *student);

// False if every file is missing, rejected or still the skeleton.
bool student_has_work(const struct grades *grades, const struct student *student);

bool student_is_late(const struct student *student);

// As moment_text writes it, by the LMS's clock; NULL if nothing tells.
const char *student_submitted(const struct student *student);

// What an instructor should know about them, each a sentence.
struct strings student_remarks(const struct grades *grades, const struct student *student);

// The same as one text, with nothing else left allocated.
const char *student_remarks_text(const struct grades *grades, const struct student *student);

#endif
