// A drill's way to the heart. It becomes an exercise whose cases are its runs,
// and whose one file is the learner's copy.
#ifndef CHECK_DRILL_CHECK_H
#define CHECK_DRILL_CHECK_H

#include "check/work.h"
#include "course/drills.h"
#include "verdict/prediction.h"

struct drill_standing {
    struct drill drill;
    struct answer answer; // the learner's copy, if they have one
    struct verdict verdict; // of a prediction, only the status
    struct prediction prediction;
};

const struct exercise *drill_exercise(const struct exercise *lesson, const struct drill *drill);

// The learner's copy. It is a missing answer until they have asked for the drill.
struct answer drill_in_starter(const struct exercise *lesson, const struct drill *drill);

// Judges the learner's copy. One that is as it was made is not run, and its
// status is STATUS_NOT_STARTED.
struct drill_standing drill_check(const struct checker *checker, const struct exercise *lesson,
                                  const struct drill *drill);

// Builds any program, and runs it on the drill's inputs.
struct verdict drill_check_program(const struct checker *checker, const struct exercise *exercise,
                                   const char *program);

#endif
