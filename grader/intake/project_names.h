// The names under which a handed-in project is compiled: those that its author
// gave, before an LMS, a browser or Windows changed them.
#ifndef INTAKE_PROJECT_NAMES_H
#define INTAKE_PROJECT_NAMES_H

#include "course/exercise.h"

// The last part of the path, ending in .c or .h: Main.C.txt becomes Main.c.
const char *c_name_of(const char *path);

// A name for each path, from the folder that they share. All are different, and
// none can lead out of that folder. `included` is what the files ask for.
struct strings project_names(struct strings paths, struct strings included,
                             const struct exercise *assignment);

#endif
