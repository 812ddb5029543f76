// Tells a learner how their prediction went. Of the real output it shows only
// the line where the two part, so that the rest is still theirs to work out.
#ifndef EXPLAIN_PREDICTION_STORY_H
#define EXPLAIN_PREDICTION_STORY_H

#include "explain/story.h"
#include "verdict/prediction.h"

// For any prediction but a right one.
struct story story_of_prediction(const struct prediction *prediction);

#endif
