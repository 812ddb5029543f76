// C source as HTML, in colours. The classes are in templates/style.css.
#ifndef REPORT_COLOURED_C_H
#define REPORT_COLOURED_C_H

#include "base/text.h"

// One for each line, escaped. No element runs from one into the next.
struct strings coloured_lines(const char *source);

#endif
