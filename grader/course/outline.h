// A C file as a list of its top-level parts, and which of them lead to which.
// It works on tokens, so it sees a macro as written and not as expanded.
#ifndef COURSE_OUTLINE_H
#define COURSE_OUTLINE_H

#include "course/sources.h"
#include "course/tokens.h"

enum section_kind {
    SECTION_FUNCTION,
    SECTION_DECLARATION, // of variables, types or prototypes
    SECTION_DIRECTIVE,
};

struct section {
    enum section_kind kind;
    const struct source *file;
    struct tokens tokens;
    size_t body; // the index of a function's opening brace
    struct strings names; // those that it defines
};

struct outline {
    LIST(struct section);
};

// Given files are left out.
struct outline outline_of(struct sources files);

// NULL if none is defined under that name.
const struct section *outline_function(struct outline outline, const char *name);

// The names from outside that a section uses. A function's own variables, and
// members, are not among them.
struct strings section_uses(const struct section *section);

// The sections that `start` uses, directly or not. It is among them itself only
// if it is recursive.
struct outline outline_reached(struct outline outline, const struct section *start);

bool outline_has(struct outline outline, const struct section *section);

#endif
