// Reads whole lines, of any length, from a level's file or from the player.
#ifndef LINE_H
#define LINE_H

#include <stdbool.h>
#include <stdio.h>

// More than any good row or command has.
#define LINE_KEPT 127

struct line {
    char text[LINE_KEPT + 1];
    size_t length;
};

// Drops the newline, and whatever follows the first LINE_KEPT characters.
// Returns false if no line is left.
bool line_read(struct line *line, FILE *file);

#endif
