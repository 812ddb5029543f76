// Words for what the variables held at a failure.
#ifndef EXPLAIN_VALUES_STORY_H
#define EXPLAIN_VALUES_STORY_H

#include "verdict/sighting.h"

// A few lines that list them. "" if nothing was seen.
const char *sighting_values(const struct sighting *sighting);

// A sentence on the index and the array's size, or "".
const char *sighting_index(const struct sighting *sighting);

#endif
