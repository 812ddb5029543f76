// Finds the tests that the learner wrote, in their library.
#ifndef HARNESS_SECTIONS_H
#define HARNESS_SECTIONS_H

#include "direct/catalog.h"

// The library at `path` must be loaded already.
struct sections sections_of_library(const char *path);

#endif
