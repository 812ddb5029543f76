// Finds an assignment's files in a hand-in. Any C files make the program, so
// the work is in leaving out what is for something else.
#ifndef INTAKE_PROJECTS_H
#define INTAKE_PROJECTS_H

#include "intake/choices.h"
#include "intake/listing.h"

struct project_search {
    struct entries entries; // those that may be the student's own, and are no lesson's
    struct strings graded; // the assignments that are being looked for
    struct strings all; // and all that the course has
    const struct limits *limits;
};

struct choice project_choose(const struct project_search *search,
                             const struct exercise *assignment);

#endif
