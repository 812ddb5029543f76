// The names of standard C that beginners use, and their headers.
#ifndef VERDICT_LIBRARY_H
#define VERDICT_LIBRARY_H

#include "base/text.h"

// Such as "stdio.h"; NULL for a name that is not among them.
const char *library_header(const char *name);

// The functions, or else the types and constants.
struct strings library_names(bool wants_functions);

#endif
