// The places where the loop of lesson 18 lets other code join in: sound, extra
// commands, and a computer player. Until something is connected to a hook, it
// does nothing.
#ifndef HOOKS_H
#define HOOKS_H

#include <stdbool.h>

#include "battleship_game.h"

enum sound {
    SOUND_MISS,
    SOUND_HIT
};

// Starts a sound, and returns without waiting for it to end.
void hook_sound(enum sound sound);

// If `answer` is an extra command, such as `save`, carries it out and returns
// true.
bool hook_command(const struct battle *battle, const char answer[]);

// If it is the computer's turn, stores its choice in *target and returns true.
bool hook_computer_aims(const struct battle *battle, struct square *target);

// The rest is for main and for tests. It uses the function pointers of lesson
// 24. A member that is NULL leaves its hook unconnected.
struct hooks {
    void (*sound)(enum sound sound);
    bool (*command)(const struct battle *battle, const char answer[]);
    bool (*computer_aims)(const struct battle *battle, struct square *target);
};

void hooks_connect(struct hooks hooks);

#endif
