// Changes a copy of the course, hands it out, and looks at what an update did.
#ifndef TESTS_HANDOUTS_H
#define TESTS_HANDOUTS_H

#include "tests/support.h"

// A handout of these lessons, in a folder of its own.
const char *handout_of(const char *course, const char *lessons);

struct ending try_update(const char *student, const char *later);

// It must succeed. Returns what it printed.
const char *update(const char *student, const char *later);

void move(const char *top, const char *from, const char *to);
void append(const char *top, const char *path, const char *more);

// Both take names such as 23-knight-jump.
void renumber(const char *course, const char *from, const char *to);
void withdraw(const char *course, const char *folder);

// The files in which two folders differ, but for backups, on one line.
const char *differences(const char *one, const char *other);

// Each backup as "PATH=CONTENTS", on one line.
const char *backups(const char *student);

#define assert_text(actual, expected)                                                              \
    do {                                                                                           \
        const char *text = (actual);                                                               \
        cr_assert_str_eq(text, expected, "Expected \"%s\", not \"%.2000s\".", expected, text);     \
    } while (false)

#endif
