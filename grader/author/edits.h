// Notices when a student has changed the files that their work is judged by. The
// instructor grades with the originals, so a pass here may then mean nothing.
#ifndef AUTHOR_EDITS_H
#define AUTHOR_EDITS_H

#include "check/work.h"

struct edits {
    struct strings paths; // changed or deleted
    const char *commit; // in a clone, the one with the originals; NULL in a handout
};

// A handout is compared with its manifest, and a clone with its history. A copy
// that is neither has nothing to be compared with.
struct edits edits_find(struct work work);

#endif
