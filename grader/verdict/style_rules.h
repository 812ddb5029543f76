// When a file earns the points for style.
#ifndef VERDICT_STYLE_RULES_H
#define VERDICT_STYLE_RULES_H

#include "course/sources.h"
#include "verdict/finding.h"

// Whether `text` is laid out as clang-format has it in `formatted`, or differs
// only where one version of clang-format differs from another.
bool layout_agrees(const char *text, const char *formatted);

// The first `clang-format off` that covers most of a function's statements.
// Tables do not count. Its line is 0 if there is none.
struct place find_style_switch(struct sources files);

#endif
