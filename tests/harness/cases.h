// Says what a test is about to try. Nothing is displayed unless the case
// fails, and it is displayed for a crash or a timeout too, so say it before
// calling the learner's code.
#ifndef HARNESS_CASES_H
#define HARNESS_CASES_H

#include "words.h"

// Begins a case, named in the game's terms: "a knight at (%d, %d)". Forgets
// what the last case showed, tipped and printed.
void trying(const char *format, ...) PRINTF_LIKE(1);

// Adds lines to the case's setting: the call, a board, the input.
void show(const char *format, ...) PRINTF_LIKE(1);

// Forgets the setting, to draw it again with the learner's answer on it.
void show_nothing(void);

// One or two sentences on the likely cause, should the answer be wrong.
void tip(const char *format, ...) PRINTF_LIKE(1);

#endif
