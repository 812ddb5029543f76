// Lesson 19: files. battleship_save.h has the format, and says what each
// function must do.
#include "battleship_save.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKSUM_FACTOR 31
#define CHECKSUM_PRIME 65521

// Room for "check ", a checksum, a newline and a terminator.
#define CHECK_LINE_SIZE 24

// TODO: a helper that reads from a file that is already open can go here.

enum save_result read_whole_file(const char path[], char text[], size_t size) {
    // TODO: open the file, read it to its end, and close it.
    return SAVE_SYSTEM_ERROR;
}

// TODO: a helper that writes one file, and checks every step, can go here.

enum save_result replace_file(const char path[], const char text[]) {
    // TODO: write the draft, and rename it only if all of it was written.
    return SAVE_SYSTEM_ERROR;
}

int save_checksum(const char text[], size_t length) {
    int checksum = 0;
    for (size_t i = 0; i < length; i++) {
        int byte = (unsigned char)text[i];
        checksum = (checksum * CHECKSUM_FACTOR + byte) % CHECKSUM_PRIME;
    }
    return checksum;
}

// TODO: helpers that add a number or a board to the text can go here.

void battle_to_text(const struct battle *battle, char text[]) {
    // TODO: write each line of the format, and last of all the check line.
    text[0] = '\0';
}

// TODO: a helper that tests how a text starts will serve three tasks.

enum save_result save_inspect(const char text[]) {
    // TODO: go down the header's list, and return the first that applies.
    return SAVE_FOREIGN;
}

// TODO: helpers that take a number, a cell and a board can go here.

enum save_result battle_from_text(struct battle *battle, const char text[]) {
    // TODO: fill the battle, or fail and leave nothing allocated.
    return SAVE_NONSENSE;
}

enum save_result battle_load(struct battle *battle, const char path[]) {
    // TODO: read, inspect and convert, and stop at the first failure.
    return SAVE_SYSTEM_ERROR;
}

enum save_result battle_save(const struct battle *battle, const char path[]) {
    if (strlen(path) > SAVE_PATH_LENGTH) {
        errno = ENAMETOOLONG;
        return SAVE_SYSTEM_ERROR;
    }
    char text[SAVE_SIZE];
    battle_to_text(battle, text);
    return replace_file(path, text);
}

const char *save_problem(enum save_result result) {
    switch (result) {
    case SAVE_OK:
        break;
    case SAVE_SYSTEM_ERROR:
        return strerror(errno);
    case SAVE_TOO_BIG:
        return "It is too big to be a saved game";
    case SAVE_FOREIGN:
        return "It is not a saved game of Battleship";
    case SAVE_OTHER_VERSION:
        return "It was saved by another version of the game";
    case SAVE_CUT_OFF:
        return "It has been cut off before its end";
    case SAVE_EDITED:
        return "It has been changed since it was saved";
    case SAVE_NONSENSE:
        return "It describes a game that cannot be played";
    case SAVE_NO_MEMORY:
        return "There is not enough memory for the boards";
    }
    return "Nothing is wrong";
}
