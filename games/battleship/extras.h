// What the lessons after 18 add to Battleship. main connects the last two of
// these to the loop's hooks: see hooks.h.
#ifndef EXTRAS_H
#define EXTRAS_H

#include <stdbool.h>

#include "battleship_game.h"

#define DEFAULT_SAVE_PATH "battleship.save"

// What the flags asked for.
struct extras {
    int computer_level; // of the second player; 0 for a person
    const char *save_path;
};

// Takes note of the extras. A computer player makes the rules standard. If they
// cannot be had, it says why on stderr and returns false.
bool extras_choose(struct extras wanted, struct rules *rules);

// Sets up the game that the menu's Play begins, for battle_free to end. If it
// cannot, it says why on stderr, leaves nothing allocated and returns false.
bool extras_set_up(struct battle *battle, const struct rules *rules);

// The same for the saved game, which brings its own rules and players.
bool extras_resume(struct battle *battle);

// If `answer` (trimmed, in lower case) is an extra command, carries it out and
// returns true. The player is then asked again, under what it has printed.
bool extras_command(const struct battle *battle, const char answer[]);

// If the computer plays this turn, stores its choice in *target and returns
// true.
bool extras_computer_aims(const struct battle *battle, struct square *target);

#endif
