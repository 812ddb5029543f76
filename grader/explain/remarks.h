// What a learner should know about a verdict, besides the first thing to put right.
#ifndef EXPLAIN_REMARKS_H
#define EXPLAIN_REMARKS_H

#include "verdict/answer.h"

// Each is a printable paragraph, or NULL if there is nothing to say.

// That a `clang-format off` costs the points for style.
const char *remark_on_style(struct answer answer);

// That a main which does not compile was left out.
const char *remark_on_main(struct answer answer, const struct verdict *verdict);

// That a passed answer has not taken the exercise's advice.
const char *remark_on_advice(struct answer answer, const struct verdict *verdict);

#endif
