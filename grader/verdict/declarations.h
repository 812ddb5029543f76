// Finds a file's functions and variables, for syntax_read.
#ifndef VERDICT_DECLARATIONS_H
#define VERDICT_DECLARATIONS_H

#include "verdict/syntax.h"

// The brackets must have been paired.
void declarations_find(struct syntax *syntax);

#endif
