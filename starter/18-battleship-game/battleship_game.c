// Lesson 18: state machines. battleship_game.h says what each function must do.
#include "battleship_game.h"

#include <stdio.h>

#include "announce.h"
#include "hooks.h"
#include "text_input.h"

struct fleet rules_fleet(const struct rules *rules) {
    return rules->standard ? fleet_standard() : fleet_classic(rules->ships);
}

void battle_free(struct battle *battle) {
    for (int i = 0; i < PLAYERS; i++) {
        board_destroy(battle->players[i].board);
        battle->players[i].board = NULL;
    }
}

// TODO: a static helper that does the steps that can fail can go here.

enum start_result battle_start(struct battle *battle,
                               const struct rules *rules) {
    // TODO: set up both players, or fail and leave nothing allocated.
    return START_NO_MEMORY;
}

// TODO: static helpers, such as one to find the enemy's board, can go here.

struct report battle_shoot(struct battle *battle, struct square target) {
    // TODO: fire, keep the score, and move the game to its next state.
    struct report report = {0, target, SHOT_MISS, NO_SHIP};
    return report;
}

// TODO: an enum of the states, and a static helper for each, can go here.

bool battle_ask(const struct battle *battle, struct square *target) {
    // TODO: ask for a row and then a column, or take both at once.
    return false;
}

bool battle_play(struct battle *battle) {
    // TODO: draw, ask and shoot until the game is over. Then reveal.
    return false;
}

// The menu's items, as the player numbers them.
enum choice {
    CHOICE_PLAY = 1,
    CHOICE_ABOUT,
    CHOICE_QUIT
};

bool battle_menu(void) {
    // TODO: show the menu until the player chooses to play or to leave.
    return false;
}
