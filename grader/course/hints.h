// hints.md has a heading `## task_id` for each task, and under it a numbered
// list: a question, the idea, and the steps in words.
#ifndef COURSE_HINTS_H
#define COURSE_HINTS_H

#include "course/exercise.h"

enum {
    HINTS_A_TASK = 3
};

// One task's hints, in Markdown, without their numbers.
bool hints_read(const struct exercise *lesson, const char *task, struct strings *hints,
                struct error *error);

#endif
