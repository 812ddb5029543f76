// Which assignment a file in a hand-in is for, by the names of its folders and its own.
#ifndef INTAKE_PROJECT_OWNERS_H
#define INTAKE_PROJECT_OWNERS_H

#include "base/text.h"

// From the weakest to the strongest.
enum evidence {
    EVIDENCE_NONE,
    EVIDENCE_ARCHIVE,
    EVIDENCE_FILE,
    EVIDENCE_FOLDER,
    EVIDENCE_IN_PLACE
};

struct owners {
    struct strings names; // more than one is a tie
    enum evidence evidence;
};

// `names` are the assignments'. Any of them may be spelt as in Lab_3 or lab3-final.
struct owners owners_of(const char *path, struct strings names);

#endif
