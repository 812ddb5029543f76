// A compiler's errors and warnings, read from what gcc or clang printed.
#ifndef VERDICT_DIAGNOSTICS_H
#define VERDICT_DIAGNOSTICS_H

#include "base/text.h"
#include "verdict/slip.h"

struct diagnostic {
    bool is_error;
    const char *file;
    int line; // 0 if it names none
    int column; // in bytes, from 1; 0 if it names none
    const char *message; // the compiler's own words
    const char *note; // the first note that follows it, or ""
    int note_line; // that note's line, if it is in the same file
    struct slip repair; // for a first error, what was found to mend it (repair.h)
};

struct diagnostics {
    LIST(struct diagnostic);
};

// The linker's undefined references count as errors too.
struct diagnostics diagnostics_parse(const char *output);

// An error that names no place, as a linker's does.
struct diagnostic diagnostic_of(const char *message);

// The first error, or else the first warning, or NULL.
const struct diagnostic *diagnostics_first(struct diagnostics diagnostics);

// The name that a message says is unknown, or NULL.
const char *diagnostic_unknown_name(const struct diagnostic *diagnostic);

#endif
