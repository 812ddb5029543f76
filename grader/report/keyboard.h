// Takes over the terminal for `make watch`: single keys, and a screen of its own.
#ifndef REPORT_KEYBOARD_H
#define REPORT_KEYBOARD_H

#include <stdbool.h>

enum {
    KEY_NONE = 0,
    KEY_END_OF_INPUT = 4,
    KEY_REDRAW = 12
};

// False unless both input and output are a terminal.
bool keyboard_take(void);

// Puts the terminal back as it was. Ctrl-Z does so too, until the program goes on.
void keyboard_release(void);

// Waits that long at most, or until the descriptor `other` can be read.
// KEY_REDRAW also comes after Ctrl-Z, and when the window changes size.
int keyboard_read(int milliseconds, int other);

// Replaces what is on the screen, without a flicker.
void keyboard_draw(const char *screen);

#endif
