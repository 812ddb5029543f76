// What a Markdown page holds, for the checks on a lesson's text.
#ifndef COURSE_MARKDOWN_H
#define COURSE_MARKDOWN_H

#include "base/text.h"

struct code_block {
    struct strings info; // the words after the opening fence
    const char *code;
    int line; // of the fence
};

struct outline {
    struct strings headings;
    struct strings links; // their targets, in order
    LIST(struct code_block) blocks;
};

struct outline markdown_outline(const char *markdown);

// What follows # in a link to this heading, by GitHub's rule.
const char *heading_anchor(const char *heading);

#endif
