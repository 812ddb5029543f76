// Which of the learner's files was saved last. That is how `make drill` knows
// which drill they mean, with no record of its own.
#ifndef COMMANDS_LAST_SAVE_H
#define COMMANDS_LAST_SAVE_H

#include <stdint.h>

#include "course/course.h"

struct save {
    const char *name; // of the drill or lesson; NULL if there is no such file
    const struct exercise *lesson;
    int64_t nanoseconds;
    int64_t size;
};

// Among the copies of these lessons' drills.
struct save last_drill_save(struct exercises lessons);

// Among the lessons' own files.
struct save last_lesson_save(struct exercises lessons);

#endif
