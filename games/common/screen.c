// Colour is added on the way out: stdout is replaced by a stream that paints
// each line before it passes it on. So the code that draws a game is plain
// printf, and is the same on a terminal and in a test.
#ifndef _GNU_SOURCE
#define _GNU_SOURCE // for fopencookie
#endif
#include "screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 256,
    MILLISECONDS = 1000,
    FIRST_NON_ASCII = 128
};

static const char *const COLOUR_CODES[] = {
    [COLOUR_PLAIN] = "\033[0m",    [COLOUR_BOLD] = "\033[0;1m",
    [COLOUR_DIM] = "\033[0;2m",    [COLOUR_RED] = "\033[0;31m",
    [COLOUR_GREEN] = "\033[0;32m", [COLOUR_YELLOW] = "\033[0;33m",
    [COLOUR_BLUE] = "\033[0;34m",  [COLOUR_MAGENTA] = "\033[0;35m",
    [COLOUR_CYAN] = "\033[0;36m",
};
static const char WIPE_SCREEN[] = "\033[H\033[J";

static FILE *terminal; // NULL unless a player is at one
static painter *choose_colour;

static void paint_line(const char *line) {
    enum colour current = COLOUR_PLAIN;
    for (size_t i = 0; line[i] != '\0'; i++) {
        // The bytes of one non-ASCII character must stay together.
        bool is_ascii = (unsigned char)line[i] < FIRST_NON_ASCII;
        enum colour wanted = is_ascii ? choose_colour(line, i) : current;
        if (wanted != current) {
            fputs(COLOUR_CODES[wanted], terminal);
            current = wanted;
        }
        fputc(line[i], terminal);
    }
    if (current != COLOUR_PLAIN) {
        fputs(COLOUR_CODES[COLOUR_PLAIN], terminal);
    }
}

static ssize_t paint_text(void *cookie, const char *text, size_t size) {
    (void)cookie;
    char line[LONGEST_LINE];
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        if (text[i] != '\n') {
            line[length++] = text[i];
        }
        if (text[i] == '\n' || i + 1 == size || length + 1 == sizeof line) {
            line[length] = '\0';
            length = 0;
            paint_line(line);
            fputs(text[i] == '\n' ? "\n" : "", terminal);
        }
    }
    fflush(terminal);
    return (ssize_t)size;
}

// glibc shows a waiting prompt before it reads only on the original stdout.
static ssize_t read_after_prompt(void *cookie, char *bytes, size_t size) {
    (void)cookie;
    fflush(stdout);
    return read(STDIN_FILENO, bytes, size);
}

void screen_open(painter *paint) {
    const char *kind = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) ||
        (kind != NULL && strcmp(kind, "dumb") == 0)) {
        return;
    }
    terminal = stdout;
    const char *no_colour = getenv("NO_COLOR");
    if (no_colour != NULL && no_colour[0] != '\0') {
        return;
    }
    FILE *output =
        fopencookie(NULL, "w", (cookie_io_functions_t){.write = paint_text});
    FILE *input = fopencookie(
        NULL, "r", (cookie_io_functions_t){.read = read_after_prompt});
    if (output != NULL && input != NULL) {
        choose_colour = paint;
        setvbuf(output, NULL, _IOLBF, BUFSIZ);
        stdout = output;
        stdin = input;
    }
}

bool screen_is_terminal(void) {
    return terminal != NULL;
}

void screen_new_picture(void) {
    static bool is_first = true;
    if (terminal != NULL && !is_first) {
        fflush(stdout);
        fputs(WIPE_SCREEN, terminal);
    }
    is_first = false;
}

void screen_pause(int milliseconds) {
    if (terminal != NULL) {
        fflush(stdout);
        struct timespec pause = {
            .tv_sec = milliseconds / MILLISECONDS,
            .tv_nsec = (long)(milliseconds % MILLISECONDS) * 1000 * 1000,
        };
        nanosleep(&pause, NULL);
    }
}
