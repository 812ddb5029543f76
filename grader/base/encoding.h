// Inside the grader all text is UTF-8 with LF line ends. These are the ways in
// and out.
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/error.h"

// Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, or else
// Windows-1252; with any line ends. The result ends in a newline unless it is
// empty. NULL for what is not plain text; `name` is for that message.
const char *decode_text(struct bytes raw, const char *name, struct error *error);

bool is_utf8(struct bytes raw);

// Between iconv's encodings. NULL if the bytes are not valid, or hold a zero.
const char *convert_text(struct bytes raw, const char *from, const char *to);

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

// Lower case with no accents, for comparing people's names.
const char *text_fold(const char *text);

#endif
