// A beginner's slip, found in the source itself rather than by a test.
#ifndef VERDICT_SLIP_H
#define VERDICT_SLIP_H

#include "base/memory.h"

struct slip {
    const char *kind; // the name of the card that explains it; NULL for no slip
    int line;
    int column; // in bytes, from 1; 0 for the whole line
    int other_line; // a second line that has a part in it, or 0
    const char *name; // the word that it is about, or NULL
    const char *other; // a second word, such as the one that was meant, or NULL
    const char *mended; // the line as repaired, or NULL
};

// A guess at a slip, with the file as it would be without it.
struct repair {
    struct slip slip;
    const char *source; // the whole file, repaired
    size_t clear_to; // the offset in it before which there must be no error
};

struct repairs {
    LIST(struct repair);
};

#endif
