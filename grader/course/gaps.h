// A solution marks each piece that the learner writes, and what stands in its
// place in the skeleton:
//
//     // BEGIN GAP top_disc
//     //| // TODO: return the size of the top disc.
//     //| return -1;
//     ...the answer...
//     // END GAP
//
// A gap that serves several tasks, such as a helper function, names them all.
#ifndef COURSE_GAPS_H
#define COURSE_GAPS_H

#include "base/error.h"

struct gap {
    struct strings tasks;
    int first_line; // of the two markers, counted from 1
    int last_line;
    const char *stub; // the //| lines, without that mark
    const char *answer;
};

struct gapped_source {
    const char *text;
    LIST(struct gap) gaps;
};

// `path` is for messages. Every gap must name some of the `tasks`, unless there
// is only one, or none to choose from.
bool gaps_parse(const char *text, const char *path, struct strings tasks,
                struct gapped_source *source, struct error *error);

// The file with the answers of these tasks, and stubs for the rest. With none
// it is the skeleton.
const char *gaps_fill(const struct gapped_source *source, struct strings tasks);

// The solution, as a learner would write it.
const char *gaps_answered(const struct gapped_source *source);

#endif
