// POSIX extended regular expressions.
#ifndef BASE_PATTERN_H
#define BASE_PATTERN_H

#include "base/text.h"

// On a match, `groups` (which may be NULL) gets the whole match and then each
// parenthesised group, "" for one that took no part. A malformed pattern
// matches nothing.
bool pattern_match(const char *pattern, const char *text, struct strings *groups);

#endif
