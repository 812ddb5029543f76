// How the sanitizers are set up for a run.
#ifndef CHECK_SANITIZERS_H
#define CHECK_SANITIZERS_H

#include "base/text.h"

// As environment variables. `more` is added to their options.
struct strings sanitizer_variables(const char *more);

#endif
