// A program's arguments, from one line of text.
#ifndef BASE_ARGUMENTS_H
#define BASE_ARGUMENTS_H

#include "base/error.h"

// Splits as a shell would, at spaces outside quotes, but expands nothing.
bool split_arguments(const char *line, struct strings *words, struct error *error);

#endif
