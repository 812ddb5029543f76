// Colour and progress bars, which appear only on a terminal.
#ifndef REPORT_TERMINAL_H
#define REPORT_TERMINAL_H

#include "base/text.h"

enum {
    SCREEN_COLUMNS = 80,
    SCREEN_ROWS = 24
};

enum ink {
    INK_PLAIN,
    INK_BOLD,
    INK_DIM,
    INK_ITALIC,
    INK_RED,
    INK_GREEN,
    INK_YELLOW,
    INK_CYAN
};

bool is_terminal(void);

// The escape code that switches to an ink, or "" where there is no colour:
// off a terminal, or with NO_COLOR set.
const char *ink_code(enum ink ink);

const char *inked(enum ink ink, const char *text);

// `width` blocks, filled in proportion.
const char *bar(size_t done, size_t total, size_t width);

struct progress {
    const char *label;
    size_t total;
    size_t done;
    double started;
    double last_drawn;
};

struct progress progress_begin(const char *label, size_t total);

// Counts one more done, and redraws the bar with the time left.
void progress_step(struct progress *progress);

// Rubs the bar out. Call it before printing anything else.
void progress_clear(const struct progress *progress);

#endif
