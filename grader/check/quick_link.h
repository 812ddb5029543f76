// Links a shared library by calling gold itself. The compiler would start two
// more programs, and have gold list every folder of libraries, which takes
// longer than the link. So the files that it would use are found once.
#ifndef CHECK_QUICK_LINK_H
#define CHECK_QUICK_LINK_H

#include "base/error.h"

// `compiler` is a command that links a shared library. Sets `recipe` to text
// that quick_link can use, or to "" if no quick link works here.
bool quick_link_find(struct strings compiler, const char *scratch, const char **recipe,
                     struct error *error);

// The command that does as the compiler would with `words`: objects, -o and -Wl
// options. The mathematics library is left to the program that loads the result.
struct strings quick_link(const char *recipe, struct strings words);

#endif
