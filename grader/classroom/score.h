// What a verdict is worth.
#ifndef CLASSROOM_SCORE_H
#define CLASSROOM_SCORE_H

#include "verdict/verdict.h"

// Out of the exercise's weight, to two decimals.
double verdict_score(const struct verdict *verdict, const struct exercise *exercise);

// With at most two decimals.
const char *score_text(double score);

#endif
