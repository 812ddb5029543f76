// Saved games for the tests: each is a battle, and the text that stands for it.
#ifndef SUPPORT_SAVES_H
#define SUPPORT_SAVES_H

#include "battleship_save.h"

// The battle's boards are the harness's, and are not to be freed.
struct saved {
    struct battle battle;
    const char *text;
};

// The example in the header.
struct saved example_save(void);

// A random text, and the battle that it describes. Each number is often at one
// end of its range.
struct saved random_save(void);

// These lines, followed by the right check line.
const char *sealed(const char *lines);

// A save's text without its check line.
const char *unsealed(const char *save);

// The text with its first `old` replaced.
const char *with_change(const char *original, const char *old, const char *replacement);

void expect_result(const char *call, enum save_result got, enum save_result expected);

void expect_same_battle(const struct battle *got, const struct battle *expected);

// Compares two texts of many lines, and shows only the first line that differs.
void expect_same_lines(const char *got, const char *expected);

#endif
