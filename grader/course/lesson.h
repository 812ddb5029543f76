// A lesson is the exercise in lessons/NN-slug. docs/formats.md describes its
// manifest, lesson.ini.
#ifndef COURSE_LESSON_H
#define COURSE_LESSON_H

#include "base/settings.h"
#include "course/exercise.h"

// A pattern for a slug, with two groups.
#define SLUG_PATTERN "([a-z][a-z0-9]*(-[a-z0-9]+)*)"

// Gives a lesson its names and folders.
void lesson_name(struct exercise *lesson, int number, const char *slug);

// Reads lessons/`folder`/lesson.ini into a lesson that holds the course's
// defaults. It may use any of the `earlier` lessons.
bool lesson_read(const char *folder, struct exercises earlier, struct exercise *lesson,
                 struct error *error);

// The `forbids` of a lesson's manifest, or of an assignment's.
bool exercise_read_forbids(const struct setting *setting, struct exercise *lesson,
                           struct error *error);

#endif
