// One learner's work, and its way to the heart: a file may be absent or
// untouched, and the lessons that it calls have to come from somewhere.
#ifndef CHECK_WORK_H
#define CHECK_WORK_H

#include "check/checker.h"
#include "verdict/answer.h"

struct work {
    LIST(struct answer);
};

// From starter/.
struct work work_in_starter(struct exercises exercises);

// A missing answer if the work has none for the lesson.
struct answer work_answer(struct work work, const struct exercise *exercise);

// Whether it has files, and they differ from the skeleton in more than white space.
bool answer_is_started(struct answer answer);

// A module for each lesson that `exercise` uses: the reference where the course
// has it, else the learner's own, else, if that does not build, the skeleton.
bool work_earlier_modules(const struct checker *checker, struct work work,
                          const struct exercise *exercise, struct modules *modules,
                          struct error *error);

struct verdict work_check(const struct checker *checker, struct work work,
                          const struct exercise *exercise);

// As work_check, but an untouched skeleton is run too, to see its first failure.
struct verdict work_check_fully(const struct checker *checker, struct work work,
                                const struct exercise *exercise);

// The first lesson that `exercise` uses which has no reference and which the
// learner has not passed; NULL if there is none.
const struct exercise *work_first_unfinished(const struct checker *checker, struct work work,
                                             const struct exercise *exercise);

// Checks code of the course's own, such as a solution or a mutant.
struct verdict check_sources(const struct checker *checker, const struct exercise *exercise,
                             struct sources files);
struct verdict check_text(const struct checker *checker, const struct exercise *exercise,
                          const char *source);

#endif
