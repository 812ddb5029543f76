// Joins the extras of Battleship to the game. saving.c and computer.c each
// know whether their lesson has working code.
#include "extras.h"

#include <stdio.h>
#include <string.h>

#include "computer.h"
#include "saving.h"
#include "settings.h"

static struct extras chosen;

static bool require_computer(void) {
    if (!computer_is_available()) {
        fprintf(stderr, "Playing the computer needs lesson 21.\n");
    }
    return computer_is_available();
}

bool extras_choose(struct extras wanted, struct rules *rules) {
    chosen = wanted;
    if (wanted.computer_level == 0) {
        return true;
    }
    rules->standard = true;
    return require_computer();
}

bool extras_set_up(struct battle *battle, const struct rules *rules) {
    if (!settings_start(battle, rules)) {
        return false;
    }
    battle->players[1].computer_level = chosen.computer_level;
    computer_begin();
    return true;
}

static bool can_go_on(const struct battle *battle) {
    if (battle->players[0].computer_level == 0 &&
        battle->players[1].computer_level == 0) {
        return true;
    }
    if (!computer_understands(battle)) {
        fprintf(stderr,
                "Cannot resume %s: The computer plays only standard games.\n",
                chosen.save_path);
        return false;
    }
    return require_computer();
}

bool extras_resume(struct battle *battle) {
    if (!saving_resume(battle, chosen.save_path)) {
        return false;
    }
    if (!can_go_on(battle)) {
        battle_free(battle);
        return false;
    }
    computer_begin();
    return true;
}

bool extras_command(const struct battle *battle, const char answer[]) {
    if (strcmp(answer, "save") != 0) {
        return false;
    }
    saving_save(battle, chosen.save_path);
    return true;
}

bool extras_computer_aims(const struct battle *battle, struct square *target) {
    return computer_aims(battle, target);
}
