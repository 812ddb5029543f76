// Lesson 18 another way: battle_ask has a loop for each prompt, and no enum.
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

// Whatever the result, the boards made so far are left in the battle.
static enum start_result set_up_players(struct battle *battle) {
    const struct rules *rules = &battle->rules;
    struct fleet fleet = rules_fleet(rules);
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &battle->players[i];
        player->shots_left = rules->shots;
        player->board = board_create(rules->rows, rules->columns);
        if (player->board == NULL) {
            return START_NO_MEMORY;
        }
        if (!fleet_place(player->board, &fleet)) {
            return START_NO_ROOM;
        }
    }
    bool hits_cost = !rules->standard && !rules->free_hits;
    if (hits_cost && rules->shots < fleet_cells(&fleet)) {
        return START_UNWINNABLE;
    }
    return START_OK;
}

enum start_result battle_start(struct battle *battle,
                               const struct rules *rules) {
    // The members that are not named start as 0, and the boards as NULL.
    struct battle fresh = {.rules = *rules, .phase = PHASE_PLAYING};
    *battle = fresh;
    enum start_result result = set_up_players(battle);
    if (result != START_OK) {
        battle_free(battle);
    }
    return result;
}

static struct board *enemy_board(const struct battle *battle) {
    return battle->players[1 - battle->turn].board;
}

static void keep_score(struct battle *battle, bool is_hit) {
    struct player *shooter = &battle->players[battle->turn];
    if (is_hit) {
        shooter->hits++;
    } else {
        shooter->misses++;
    }
    bool is_free = is_hit && battle->rules.free_hits;
    if (!is_free && !battle->rules.standard) {
        shooter->shots_left--;
    }
}

// Every arrow of the game's state machine, in the order that the rules give.
static void move_on(struct battle *battle, bool is_hit) {
    if (all_sunk(enemy_board(battle))) {
        battle->phase = PHASE_ALL_SUNK;
    } else if (battle->players[battle->turn].shots_left == 0) {
        battle->phase = PHASE_OUT_OF_SHOTS;
    } else if (!is_hit || battle->rules.standard) {
        battle->turn = 1 - battle->turn;
    }
}

struct report battle_shoot(struct battle *battle, struct square target) {
    struct board *board = enemy_board(battle);
    enum shot_result result = board_fire(board, target);
    struct report report = {battle->turn, target, result, NO_SHIP};
    bool is_hit = result == SHOT_HIT;
    if (is_hit && battle->rules.standard) {
        char letter = board_cell(board, target.row, target.column)->ship;
        if (cells_afloat(board, letter) == 0) {
            report.sunk = letter;
        }
    }
    keep_score(battle, is_hit);
    move_on(battle, is_hit);
    return report;
}

// Asks until the answer is something other than an extra command.
static bool ask_past_commands(const struct battle *battle, const char prompt[],
                              char answer[]) {
    do {
        if (!ask_line(prompt, answer, ANSWER_SIZE)) {
            return false;
        }
    } while (hook_command(battle, answer));
    return true;
}

static bool ask_column(const struct battle *battle, int *column) {
    char answer[ANSWER_SIZE];
    while (ask_past_commands(battle, "Column: ", answer)) {
        switch (parse_column(answer, enemy_board(battle), column)) {
        case PARSE_OK:
            return true;
        case PARSE_OFF_BOARD:
            printf("That is off the board.\n");
            break;
        case PARSE_BAD_FORM:
            printf("Type a number.\n");
            break;
        }
    }
    return false;
}

bool battle_ask(const struct battle *battle, struct square *target) {
    const struct board *board = enemy_board(battle);
    char answer[ANSWER_SIZE];
    while (ask_past_commands(battle, "Row, or row and column: ", answer)) {
        enum parse_result as_square = parse_square(answer, board, target);
        if (as_square == PARSE_OK) {
            return true;
        }
        enum parse_result as_row = parse_row(answer, board, &target->row);
        if (as_row == PARSE_OK) {
            return ask_column(battle, &target->column);
        }
        if (as_square == PARSE_OFF_BOARD || as_row == PARSE_OFF_BOARD) {
            printf("That is off the board.\n");
        } else {
            printf("Type a letter, or a letter and a number.\n");
        }
    }
    return false;
}

bool battle_play(struct battle *battle) {
    announce_fleet(battle);
    while (battle->phase == PHASE_PLAYING) {
        // Kept, because after the shot the enemy may be the other player.
        const struct board *board = enemy_board(battle);
        announce_turn(battle);
        board_draw(board, false);

        struct square target;
        bool is_aimed = hook_computer_aims(battle, &target);
        if (!is_aimed && !battle_ask(battle, &target)) {
            return false;
        }

        struct report report = battle_shoot(battle, target);
        hook_sound(report.result == SHOT_HIT ? SOUND_HIT : SOUND_MISS);
        announce_shot(battle, report);
        board_draw(board, false);
    }
    for (int i = 0; i < PLAYERS; i++) {
        announce_reveal(battle, i);
        board_draw(battle->players[i].board, true);
    }
    return true;
}

// The menu's items, as the player numbers them.
enum choice {
    CHOICE_PLAY = 1,
    CHOICE_ABOUT,
    CHOICE_QUIT
};

bool battle_menu(void) {
    while (true) {
        announce_title();
        printf("1. Play\n2. About\n3. Quit\n");
        int choice;
        if (!ask_int("Your choice: ", CHOICE_PLAY, CHOICE_QUIT, &choice)) {
            return false;
        }
        if (choice != CHOICE_ABOUT) {
            return choice == CHOICE_PLAY;
        }
        announce_about();
    }
}
