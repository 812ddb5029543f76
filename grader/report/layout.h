// Lays a story out as lines of text, 80 columns wide.
#ifndef REPORT_LAYOUT_H
#define REPORT_LAYOUT_H

#include "explain/story.h"
#include "report/terminal.h"

// What is left of a small screen after the heading, the next step, make's own
// last line and the prompt.
enum {
    STORY_ROWS = 18
};

// For the terminal, behind `mark` in `ink`, and cut down to `rows` lines.
const char *story_on_screen(const struct story *story, const char *mark, enum ink ink, size_t rows);

// All of it, with no colour.
const char *story_in_full(const struct story *story);

#endif
