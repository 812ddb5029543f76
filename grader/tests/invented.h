// Made-up programs, no two of which are alike.
#ifndef TESTS_INVENTED_H
#define TESTS_INVENTED_H

#include "base/text.h"

// Whole functions, of about 1,000 tokens in all. The same seed gives the same ones.
struct strings invented_functions(unsigned seed);

#endif
