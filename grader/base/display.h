// Makes text fit to show: harmless, and no wider than its place.
#ifndef BASE_DISPLAY_H
#define BASE_DISPLAY_H

#include "base/text.h"

// Valid UTF-8 with no control character but the newline: safe for a terminal,
// JSON and XML. Anything else is spelt out, as in \x1b. Tabs become spaces.
const char *printable(const char *text);

// The same, with newlines as spaces.
const char *printable_line(const char *text);

// Columns on a terminal.
size_t text_width(const char *text);

// Cut to `width` columns, ending in an ellipsis if anything was lost.
const char *text_clip(const char *text, size_t width);

// Clipped or padded to exactly `width` columns.
const char *text_fit(const char *text, size_t width);

// Breaks one paragraph at spaces. A word wider than a line is split.
struct strings text_wrap(const char *text, size_t width);

#endif
