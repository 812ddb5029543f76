// Says why an answer was not checked for values that were never set.
#ifndef EXPLAIN_UNSET_NOTE_H
#define EXPLAIN_UNSET_NOTE_H

#include "verdict/verdict.h"

// NULL if it was checked, or was not meant to be.
const char *unset_note(struct unset_check check);

#endif
