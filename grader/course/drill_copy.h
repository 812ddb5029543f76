// The learner's copy of a drill, in which they answer. It is a C file: the
// question in a comment, and then the program as the question leaves it.
// Nothing here reads the disk.
#ifndef COURSE_DRILL_COPY_H
#define COURSE_DRILL_COPY_H

#include "course/drill.h"

// A prediction is written between these. Learners' copies keep them, so they
// must be understood for as long as the course lasts.
#define PREDICTION_BEGINS "/* MY PREDICTION"
#define PREDICTION_ENDS "*/"

// The same text every time, on every machine, shuffled lines included.
const char *drill_copy(const struct drill *drill);

// Whether a file says at its top that it is a drill, and is still named after
// that drill. `text` may be NULL.
bool is_drill_copy(const char *path, const char *text);

// The question, with the input if the learner must predict from one.
const char *drill_statement(const struct drill *drill);

// A sentence on what to do, for this kind of drill.
const char *drill_instruction(const struct drill *drill);

#endif
