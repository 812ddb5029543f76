// Passes each call from the loop on to whatever is connected.
#include "hooks.h"

#include <stddef.h>

static struct hooks connected;

void hooks_connect(struct hooks hooks) {
    connected = hooks;
}

void hook_sound(enum sound sound) {
    if (connected.sound != NULL) {
        connected.sound(sound);
    }
}

bool hook_command(const struct battle *battle, const char answer[]) {
    return connected.command != NULL && connected.command(battle, answer);
}

bool hook_computer_aims(const struct battle *battle, struct square *target) {
    return connected.computer_aims != NULL &&
           connected.computer_aims(battle, target);
}
