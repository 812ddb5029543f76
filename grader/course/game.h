// A game: the given code in games/NAME and games/common, and the lessons that
// it is made of.
#ifndef COURSE_GAME_H
#define COURSE_GAME_H

#include "course/course.h"

struct game {
    const char *name;
    struct exercises needed; // with all that they use
    struct exercises extras; // it plays without these, and lacks what they add
    struct strings sources;
    struct strings headers;
};

struct strings game_names(void);

// Reads games/`name`/game.ini.
bool game_read(const struct course *course, const char *name, struct game *game,
               struct error *error);

#endif
