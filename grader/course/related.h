// The drill and the example of a lesson that come nearest to one of its tasks,
// for a learner whom the hints have not helped.
#ifndef COURSE_RELATED_H
#define COURSE_RELATED_H

#include "course/drills.h"

// `about` describes the task: its hints. NULL if the lesson has no drills.
const struct drill *related_drill(const struct exercise *lesson, const char *task,
                                  const char *about);

// Its number, as EXAMPLE= takes it; 0 if the lesson has none.
size_t related_example(const struct exercise *lesson, const char *about);

#endif
