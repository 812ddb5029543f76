// Judges a prediction against the output that its drill states. `make test`
// proves that output by a real run, so nothing needs to be run here.
#ifndef VERDICT_PREDICTION_H
#define VERDICT_PREDICTION_H

#include "course/drill.h"

enum prediction_outcome {
    PREDICTION_RIGHT,
    PREDICTION_WRONG,
    PREDICTION_EMPTY, // nothing is written yet
    PREDICTION_NO_PLACE, // the comment that was to hold it has gone
    PREDICTION_OTHER_PROGRAM // it is wrong, but the code above it is not the drill's
};

struct prediction {
    enum prediction_outcome outcome;
    // Where a wrong one parts from the output. A line is NULL if its side has ended.
    size_t line; // from 1
    const char *predicted;
    const char *printed;
};

// Spaces at the ends of lines do not count, nor do empty lines before and after.
struct prediction prediction_judge(const struct drill *drill, const char *predicted);

// The same for the prediction in a learner's copy of the drill.
struct prediction prediction_judge_copy(const struct drill *drill, const char *copy);

#endif
