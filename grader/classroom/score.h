// What a verdict is worth.
#ifndef CLASSROOM_SCORE_H
#define CLASSROOM_SCORE_H

#include "verdict/verdict.h"

// Out of the exercise's weight, to two decimals.
double verdict_score(const struct verdict *verdict, const struct exercise *exercise);

// What a task adds to the score, and what style adds when all the tasks are passed.
double task_worth(const struct exercise *exercise, const char *task);
double style_worth(const struct exercise *exercise);

// Style's part of verdict_score. It grows with the tasks that are passed.
double style_score(const struct verdict *verdict, const struct exercise *exercise);

// Whether one of the exercises that are `graded` together adds nothing to their
// maximum. If all are optional, none is extra: there would be no maximum.
bool is_extra_credit(const struct course *course, struct exercises graded,
                     const struct exercise *exercise);

int exercises_max(const struct course *course, struct exercises graded);

// With at most two decimals.
const char *score_text(double score);

#endif
