// An assignment's part of an edition.
#ifndef AUTHOR_ASSIGNMENT_EDITION_H
#define AUTHOR_ASSIGNMENT_EDITION_H

#include "author/edition.h"

// With no hidden tests in the edition, nothing of a hidden case is written, not even its name.
bool assignment_write(const struct edition *edition, const struct exercise *assignment,
                      const char *folder, struct error *error);

#endif
