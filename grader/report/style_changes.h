// Shows what clang-format would change in a file.
#ifndef REPORT_STYLE_CHANGES_H
#define REPORT_STYLE_CHANGES_H

#include "base/text.h"

// The first few places. Each has a line that says where, then the old lines with
// "- " in front, and the new with "+ ". Tabs and spaces at a line's end are made visible.
struct strings style_changes(const char *text, const char *formatted);

#endif
