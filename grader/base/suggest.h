// "Did you mean ...?"
#ifndef BASE_SUGGEST_H
#define BASE_SUGGEST_H

#include "base/text.h"

// The choice that `typed` is most likely a slip for; NULL if none is close.
const char *nearest(const char *typed, struct strings choices);

// " Did you mean x?", or "".
const char *suggestion(const char *typed, struct strings choices);

#endif
