// The terminal, for the games. Where input or output is a pipe or a file, all
// of this does nothing, so a game prints plain text and never waits.
#ifndef SCREEN_H
#define SCREEN_H

#include <stdbool.h>
#include <stddef.h>

enum colour {
    COLOUR_PLAIN,
    COLOUR_BOLD,
    COLOUR_DIM,
    COLOUR_RED,
    COLOUR_GREEN,
    COLOUR_YELLOW,
    COLOUR_BLUE,
    COLOUR_MAGENTA,
    COLOUR_CYAN,
};

// Chooses the colour of line[index]. `line` has no newline.
typedef enum colour painter(const char *line, size_t index);

// Call this before drawing a new picture. On a terminal it wipes the screen,
// so that the picture appears where the last one was.
void screen_new_picture(void);

// Lets the player see the screen for a moment.
void screen_pause(int milliseconds);

// For a game's main. From here on, what is printed passes through `paint`,
// unless NO_COLOR is set. The first picture leaves the lines above it alone.
void screen_open(painter *paint);

// Whether screen_open found a player at a terminal.
bool screen_is_terminal(void);

#endif
