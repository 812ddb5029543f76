// From each section's grades to the term's marks and totals.
#ifndef CLASSROOM_TERM_MARKS_H
#define CLASSROOM_TERM_MARKS_H

#include "classroom/members.h"

// Finds when each piece of work came. It may ask git, and runs no student's code.
bool term_find_arrivals(const struct term *term, struct members members, struct error *error);

// Applies lateness and adjustments, drops the lowest, and totals.
void term_mark_all(const struct term *term, const struct grades grades[], struct members members);

// The deadline that holds for this mark.
struct deadline mark_deadline(const struct section *section, const struct term_mark *mark);

// Whether they have handed nothing in for the last two sections, leaving out any that are excused.
bool member_has_stopped(const struct term *term, const struct member *member);

#endif
