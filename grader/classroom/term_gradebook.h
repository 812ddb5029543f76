// The term's marks as an LMS imports them, with a column for each section.
#ifndef CLASSROOM_TERM_GRADEBOOK_H
#define CLASSROOM_TERM_GRADEBOOK_H

#include "classroom/gradebook.h"
#include "classroom/members.h"

// With empty columns, in the roster if that is an export with room for them, or
// else for Canvas's downloads. Its `roster` is NULL if there is neither.
bool term_open_gradebook(const struct term *term, const struct roster *roster,
                         struct members members, struct gradebook *gradebook, struct error *error);

void term_fill_gradebook(const struct term *term, const struct grades grades[],
                         struct members members, struct gradebook *gradebook);

#endif
