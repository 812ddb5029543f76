// Who is linked to whom, by pairs of answers that stand out.
#ifndef CLASSROOM_GROUPS_H
#define CLASSROOM_GROUPS_H

#include "classroom/similarity.h"

struct group {
    LIST(size_t) members;
    LIST(const struct likeness_pair *) pairs;
};

struct groups {
    LIST(struct group);
};

// The group with the most alike pair comes first.
struct groups similarity_groups(const struct similarity *similarity);

#endif
