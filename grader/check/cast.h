// The modules that a game is built from: the learner's own code for the lessons
// that they have passed, and the reference for the rest.
#ifndef CHECK_CAST_H
#define CHECK_CAST_H

#include "check/work.h"
#include "course/game.h"

struct cast {
    struct exercises passed;
    struct exercises chosen; // with all that they use
    struct exercises left_out; // the extras for which there is no working code
};

// Every lesson that the game could be made of.
struct exercises cast_candidates(const struct game *game);

// The first lesson that it needs for which there is no working code, or NULL.
const struct exercise *cast_first_lacking(const struct game *game, struct exercises passed);

struct cast cast_choose(const struct game *game, struct exercises passed);

// One for each chosen lesson, and then one for each given file.
bool cast_modules(const struct cast *cast, const struct game *game, struct work work,
                  struct modules *modules, struct error *error);

#endif
