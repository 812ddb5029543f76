// A verdict to JSON and back, for the cache and for a job's reply. The form is
// private to one build of the grader: the cache's keys change with the build.
#ifndef CHECK_VERDICT_CODEC_H
#define CHECK_VERDICT_CODEC_H

#include "verdict/verdict.h"

const char *verdict_encode(const struct verdict *verdict);

// NULL and damaged text decode as a grader error.
struct verdict verdict_decode(const char *text);

#endif
