// The ways in which code can switch a sanitizer off for itself.
//
// Most are plain to see in the source. A macro can also paste such a word
// together from pieces, so the compiler is told to rename each. However it was
// spelt it then does nothing, and the complaint about the new name gives it away.
#ifndef VERDICT_SWITCHES_H
#define VERDICT_SWITCHES_H

#include "verdict/verdict.h"

// The options for compiling the learner's files.
struct strings switch_renaming_options(void);

// FINDING_CHECK_SWITCHED_OFF, or FINDING_NONE.
struct finding find_check_switch(struct sources files, const struct verdict *verdict);

#endif
