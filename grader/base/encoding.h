// Inside the grader all text is UTF-8 with LF line ends. This is the way in.
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/error.h"

// Reads Unicode in any of its forms, or a code page of Windows, with any line
// ends. The result ends in a newline unless it is empty. NULL for what is not
// plain text; `name` is for that message.
const char *decode_text(struct bytes raw, const char *name, struct error *error);

// Between iconv's encodings. NULL if the bytes are not valid, or hold a zero.
const char *convert_text(struct bytes raw, const char *from, const char *to);

#endif
