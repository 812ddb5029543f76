// One learner's work, and its way to the heart: a file may be absent or
// untouched, and the lessons that it calls have to come from somewhere.
#ifndef CHECK_WORK_H
#define CHECK_WORK_H

#include "check/checker.h"

// What a learner has for one lesson.
struct answer {
    const struct lesson *lesson;
    const char *origin; // the file's name, as they would know it
    const char *source; // NULL if there is none to grade...
    enum status status; // ...and then STATUS_MISSING or STATUS_REJECTED
    const char *message;
};

struct work {
    struct answer *items;
    size_t count;
};

// From a file's bytes, in whatever encoding.
struct answer answer_decode(const struct lesson *lesson, const char *origin, struct bytes raw);

// From starter/.
struct work work_in_starter(struct lessons lessons);

// A missing answer if the work has none for the lesson.
struct answer work_answer(struct work work, const struct lesson *lesson);

// A module for each lesson that `lesson` uses: the reference where the course
// has it, else the learner's own, else, if that does not build, the skeleton.
bool work_earlier_modules(const struct checker *checker, struct work work,
                          const struct lesson *lesson, struct modules *modules,
                          struct error *error);

struct verdict work_check(const struct checker *checker, struct work work,
                          const struct lesson *lesson);

// As work_check, but an untouched skeleton is run too, to see its first failure.
struct verdict work_check_fully(const struct checker *checker, struct work work,
                                const struct lesson *lesson);

// The first lesson that `lesson` uses which has no reference and which the
// learner has not passed; NULL if there is none.
const struct lesson *work_first_unfinished(const struct checker *checker, struct work work,
                                           const struct lesson *lesson);

// Checks a text of the course's own, such as a solution or a mutant.
struct verdict check_text(const struct checker *checker, const struct lesson *lesson,
                          const char *source);

#endif
