// What the linker says of a program of several files names functions. The
// learner needs to hear which files.
#ifndef VERDICT_LINKING_H
#define VERDICT_LINKING_H

#include "verdict/verdict.h"

// Adds the files to a linker's error. A whole program that lacks a function
// does not compile, though here it is the loader that finds that out.
void judge_linking(const struct exercise *exercise, struct sources files, struct verdict *verdict);

#endif
