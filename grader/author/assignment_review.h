// The checks of `make test` on an assignment. They ask only for what a grade
// depends on: how it is laid out and worded is the instructor's affair.
#ifndef AUTHOR_ASSIGNMENT_REVIEW_H
#define AUTHOR_ASSIGNMENT_REVIEW_H

#include "author/review.h"

// The problems found, each starting with a file's name.
struct strings review_assignment(const struct reviewer *reviewer,
                                 const struct exercise *assignment);

#endif
