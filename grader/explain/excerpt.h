// Lines of the learner's file, as a story shows them.
#ifndef EXPLAIN_EXCERPT_H
#define EXPLAIN_EXCERPT_H

#include "course/sources.h"

enum {
    CODE_WIDTH = 70
};

// "" past the end, and for a NULL file, which is one that is not the learner's.
const char *source_line(const struct source *file, int line);

// " 12 | code"
const char *numbered_line(int line, const char *code);

// "file.c:12", and the line, with a mark under the column unless that is 0.
// The `earlier` line comes before it, unless that is 0.
const char *excerpt(const struct source *file, int earlier, int line, int column);

// The nearest line above that holds code, or 0.
int previous_code_line(const struct source *file, int line);

#endif
