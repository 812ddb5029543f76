#include "report/terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "process/signals.h"

enum {
    BAR_WIDTH = 24,
    MINUTE = 60
};

static const double REDRAW_SECONDS = 0.1;

bool is_terminal(void) {
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && (kind == NULL || !text_equal(kind, "dumb"));
}

const char *ink_code(enum ink ink) {
    static const char *const CODES[] = {
        [INK_PLAIN] = "\033[0m",   [INK_BOLD] = "\033[1m",  [INK_DIM] = "\033[2m",
        [INK_ITALIC] = "\033[3m",  [INK_RED] = "\033[31m",  [INK_GREEN] = "\033[32m",
        [INK_YELLOW] = "\033[33m", [INK_CYAN] = "\033[36m",
    };
    return is_terminal() && text_is_empty(getenv("NO_COLOR")) ? CODES[ink] : "";
}

const char *inked(enum ink ink, const char *text) {
    return ink == INK_PLAIN ? text : format("%s%s%s", ink_code(ink), text, ink_code(INK_PLAIN));
}

const char *bar(size_t done, size_t total, size_t width) {
    const size_t filled = total == 0 ? width : done * width / total;
    struct buffer full = {0};
    struct buffer empty = {0};
    for (size_t i = 0; i < width; i++) {
        buffer_add(i < filled ? &full : &empty, i < filled ? "█" : "░");
    }
    return format("%s%s", inked(INK_GREEN, buffer_text(&full)),
                  inked(INK_DIM, buffer_text(&empty)));
}

static void draw(const struct progress *progress, const char *time_left) {
    if (is_terminal()) {
        printf("\r%s %s %zu/%zu%s\033[K", progress->label,
               bar(progress->done, progress->total, BAR_WIDTH), progress->done, progress->total,
               time_left);
        fflush(stdout);
    }
}

struct progress progress_begin(const char *label, size_t total) {
    const struct progress progress = {.label = label, .total = total, .started = seconds_now()};
    draw(&progress, "");
    return progress;
}

void progress_step(struct progress *progress) {
    progress->done++;
    const double now = seconds_now();
    if (now - progress->last_drawn >= REDRAW_SECONDS) {
        progress->last_drawn = now;
        const double each = (now - progress->started) / (double)progress->done;
        const int left = (int)(each * (double)(progress->total - progress->done));
        draw(progress, format("  %d:%02d left", left / MINUTE, left % MINUTE));
    }
}

void progress_clear(const struct progress *progress) {
    if (is_terminal() && progress->total > 0) {
        fputs("\r\033[K", stdout);
        fflush(stdout);
    }
}
