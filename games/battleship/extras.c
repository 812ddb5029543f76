// The extras of Battleship. Each is compiled in only if its lesson has working
// code.
#include "extras.h"

#include "settings.h"

bool extras_set_up(struct battle *battle, const struct rules *rules) {
    return settings_start(battle, rules);
}

bool extras_command(const struct battle *battle, const char answer[]) {
    (void)battle;
    (void)answer;
    return false;
}

bool extras_computer_aims(const struct battle *battle, struct square *target) {
    (void)battle;
    (void)target;
    return false;
}
