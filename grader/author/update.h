// Brings a later handout into the copy of the course in the working folder.
//
// Work in starter/ is never replaced, and follows its lesson to a new number. Any
// other file that the student changed goes to backups/ before it is replaced or
// withdrawn. Each step can be done twice, so an update that was cut short is
// finished by running it again.
#ifndef AUTHOR_UPDATE_H
#define AUTHOR_UPDATE_H

#include "author/update_report.h"
#include "base/error.h"

bool update_from(const char *folder, struct update_report *report, struct error *error);

// Whether one was cut short. The copy is then half of one handout and half of another.
bool update_is_unfinished(void);

// The first release's `make update` removes nothing, and neither does unpacking
// one handout over another. This does the rest of such an update, if there has
// been one: it takes away what the manifest does not list, and moves the work.
bool update_settle(struct update_report *report, struct error *error);

#endif
