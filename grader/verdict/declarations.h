// Finds a file's functions and variables.
#ifndef VERDICT_DECLARATIONS_H
#define VERDICT_DECLARATIONS_H

#include "verdict/syntax.h"

// The whole syntax: tokens, brackets and declarations.
struct syntax syntax_read(const char *source);

#endif
