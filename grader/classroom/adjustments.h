// Reads adjustments.csv: extensions, corrected marks and comments.
#ifndef CLASSROOM_ADJUSTMENTS_H
#define CLASSROOM_ADJUSTMENTS_H

#include "classroom/members.h"

// Puts each row into the mark that it is about. Anything doubtful is an error, with its line.
bool adjustments_parse(const char *text, const struct term *term, struct members members,
                       struct error *error);

#endif
