// What the learner's variables held when a run failed.
#ifndef VERDICT_SIGHTING_H
#define VERDICT_SIGHTING_H

#include "base/text.h"

enum sight {
    SIGHT_VALUE, // `text` is what it holds
    SIGHT_UNSET,
    SIGHT_POINTEE, // `text` is what it points to
    SIGHT_PAST_END, // of `text`
    SIGHT_FREED,
    SIGHT_GONE,
    SIGHT_WILD,
    SIGHT_COUNT
};

struct seen {
    const char *expression; // as the line has it: "count", "node->next", "marks[i]"
    enum sight sight;
    const char *text;
    bool is_unchanged; // through all the turns of the loop that were watched
};

// All 0 where nothing was seen.
struct sighting {
    LIST(struct seen) values;

    // An access just outside an array.
    const char *array; // the expression for it, or NULL
    long index;
    long length;

    // A loop that had to be stopped.
    int first_line; // or 0
    int last_line;
};

#endif
