// A course's drills on the disk: lessons/NN-slug/drills/name.c, and the
// learner's copies in starter/NN-slug/drills. They are read only when wanted,
// so that a check of a lesson does not pay for them.
#ifndef COURSE_DRILLS_H
#define COURSE_DRILLS_H

#include "course/course.h"
#include "course/drill.h"

struct drills {
    LIST(struct drill);
};

const char *drill_path(const struct exercise *lesson, const char *name);
const char *drill_copy_path(const struct exercise *lesson, const char *name);

// In alphabetical order. They read no file.
struct strings drill_names(const struct exercise *lesson);
struct strings drill_names_with_copies(const struct exercise *lesson);

bool drill_read(const struct exercise *lesson, const char *name, struct drill *drill,
                struct error *error);

// All of a lesson's, step by step. It may have none.
bool drills_read(const struct exercise *lesson, struct drills *drills, struct error *error);

// Reads a drill by its name, or a path that ends in it, and returns its lesson.
// NULL, with the nearest name, if there is none.
const struct exercise *course_drill(const struct course *course, const char *name,
                                    struct drill *drill, struct error *error);

#endif
