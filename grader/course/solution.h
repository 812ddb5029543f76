// An exercise's solution, and the skeleton that is made from it.
#ifndef COURSE_SOLUTION_H
#define COURSE_SOLUTION_H

#include "course/exercise.h"
#include "course/gaps.h"

bool exercise_has_solution(const struct exercise *exercise);
bool exercise_read_solution(const struct exercise *exercise, struct gapped_source *solution,
                            struct error *error);

// For an exercise of one file. Both are free of gap markers, and NULL on failure.
const char *exercise_solution(const struct exercise *exercise, struct error *error);
const char *exercise_skeleton(const struct exercise *exercise, struct error *error);

// The same for any exercise, as files to be compiled in its starter folder.
// An assignment may have no skeleton.
bool exercise_solution_files(const struct exercise *exercise, struct sources *files,
                             struct error *error);
bool exercise_skeleton_files(const struct exercise *exercise, struct sources *files,
                             struct error *error);
// The solution's files as they are written, with any gap markers.
bool exercise_marked_files(const struct exercise *exercise, struct sources *files,
                           struct error *error);

// Whether `source` differs from the skeleton in nothing but white space.
bool is_untouched(const char *source, const char *skeleton);

#endif
