// Text with {{names}} in it, to be filled in.
#ifndef BASE_TEMPLATE_H
#define BASE_TEMPLATE_H

#include "base/text.h"

// `values` is a list of names and values in turn. Each {{name}} in the
// template is replaced once: what is put in is not looked at again.
const char *template_fill(const char *template, struct strings values);

#endif
