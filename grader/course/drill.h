// A drill is a short exercise that earns no points. One file holds all of it:
// the question, the answered program, what that prints, and why.
// docs/writing-lessons.md describes the file. Nothing here reads the disk.
#ifndef COURSE_DRILL_H
#define COURSE_DRILL_H

#include "course/exercise.h"

enum {
    DRILL_FORMAT = 1
};

enum drill_kind {
    DRILL_PREDICT,
    DRILL_FIX,
    DRILL_ORDER,
    DRILL_WRITE,
    DRILL_KIND_COUNT
};

struct drill_run {
    const char *input; // "" if it is given none
    const char *output;
};

struct drill {
    const char *name;
    enum drill_kind kind;
    int step; // its place in the lesson, from 1
    const char *title;
    const char *question; // in its author's lines
    // The code alone. Empty lines stand for what is above it in the file, so
    // that line numbers hold.
    struct gapped_source program;
    LIST(struct drill_run) runs;
    const char *why; // one paragraph
};

// `path` gives the drill its name, and is for messages.
bool drill_parse(const char *text, const char *path, struct drill *drill, struct error *error);

// As the file spells it.
const char *drill_kind_name(enum drill_kind kind);

// The program with its gaps answered, and as the question leaves them.
const char *drill_answer(const struct drill *drill);
const char *drill_unanswered(const struct drill *drill);

// The same drill, with other lines in place of its first gap's `//|` lines.
struct drill drill_with_stub(const struct drill *drill, const char *stub);

#endif
