// How several C files and headers make one program.
#ifndef COURSE_PROJECT_H
#define COURSE_PROJECT_H

#include "course/exercise.h"

enum {
    MOST_PROJECT_FILES = 100
};

// Whether the exercise gives a file of that name, in whatever folder.
bool is_given_name(const struct exercise *exercise, const char *name);

// Whether a file is the learner's to be built, by its path in their project. Their
// own tests, and what a build or an editor has left, are not.
bool is_project_file(const struct exercise *exercise, const char *path);

// The learner's files, and then the given ones in place of any copies.
struct sources with_given(const struct exercise *exercise, struct sources files);

// Those to hand to the compiler: the C files, but for any that another includes.
// If that leaves none, the first file.
struct sources compiled_files(struct sources files);

bool given_has_main(struct sources files);

#endif
