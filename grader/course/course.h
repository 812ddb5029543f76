// The course: course.ini and every lesson's manifest.
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "base/settings.h"
#include "course/exercise.h"
#include "course/solution.h"

enum {
    FULL_MARKS = 100
};

struct limits {
    int source_mb;
    // For one test.
    int cpu_seconds;
    int wall_factor; // the wall clock allows this many times the CPU limit
    int memory_mb;
    int output_mb;
    int files_mb;
    int processes;
    // For one compilation.
    int compile_seconds;
    int compile_mb;
    // For one student's archives.
    int archive_depth;
    int archive_entries;
    int archive_mb;
};

// What becomes of a task whose code uses a value that was never set.
enum unset_rule {
    UNSET_FAIL,
    UNSET_WARN,
    UNSET_OFF,
    UNSET_RULE_COUNT
};

struct course {
    const char *title;
    const char *compiler;
    int style_points; // out of FULL_MARKS
    int seed;
    enum unset_rule unset_values;
    bool has_extra_credit; // optional lessons add to a score, but not to its maximum
    struct limits limits;
    struct exercises lessons; // in order
    struct settings weights; // for the assignments, which are read only when named
};

// Reads the course in the working folder.
bool course_read(struct course *course, struct error *error);

// A lesson by number, slug or folder name, or else an assignment. NULL, with the
// nearest name, if there is none.
const struct exercise *course_exercise(const struct course *course, const char *name,
                                       struct error *error);

// The assignment with just that name, even if some of its outputs are missing.
const struct exercise *course_assignment(const struct course *course, const char *name,
                                         struct error *error);

// From a list such as "6-12,knight-jump", in course order. NULL chooses all
// the lessons, and no assignment.
bool course_select(const struct course *course, const char *list, struct exercises *chosen,
                   struct error *error);

#endif
