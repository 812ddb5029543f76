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

// BEGIN GAP battle_start
//| // TODO: a static helper that does the steps that can fail can go here.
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
// END GAP

enum start_result battle_start(struct battle *battle,
                               const struct rules *rules) {
    // BEGIN GAP battle_start
    //| // TODO: set up both players, or fail and leave nothing allocated.
    //| return START_NO_MEMORY;
    // The members that are not named start as 0, and the boards as NULL.
    struct battle fresh = {.rules = *rules, .phase = PHASE_PLAYING};
    *battle = fresh;
    enum start_result result = set_up_players(battle);
    if (result != START_OK) {
        battle_free(battle);
    }
    return result;
    // END GAP
}

// BEGIN GAP battle_shoot
//| // TODO: static helpers, such as one to find the enemy's board, can go here.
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
// END GAP

struct report battle_shoot(struct battle *battle, struct square target) {
    // BEGIN GAP battle_shoot
    //| // TODO: fire, keep the score, and move the game to its next state.
    //| struct report report = {0, target, SHOT_MISS, NO_SHIP};
    //| return report;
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
    // END GAP
}

// BEGIN GAP battle_ask
//| // TODO: an enum of the states, and a static helper for each, can go here.
enum asking {
    ASKING_ROW,
    ASKING_COLUMN,
    ASKING_DONE
};

static void complain(enum parse_result result, const char advice[]) {
    printf("%s\n",
           result == PARSE_BAD_FORM ? advice : "That is off the board.");
}

// Each of these two takes one answer, and returns the next state.
static enum asking take_row(const char answer[], const struct board *board,
                            struct square *target) {
    enum parse_result result = parse_row(answer, board, &target->row);
    if (result == PARSE_OK) {
        return ASKING_COLUMN;
    }
    if (result == PARSE_BAD_FORM) {
        result = parse_square(answer, board, target);
    }
    if (result == PARSE_OK) {
        return ASKING_DONE;
    }
    complain(result, "Type a letter, or a letter and a number.");
    return ASKING_ROW;
}

static enum asking take_column(const char answer[], const struct board *board,
                               struct square *target) {
    enum parse_result result = parse_column(answer, board, &target->column);
    if (result == PARSE_OK) {
        return ASKING_DONE;
    }
    complain(result, "Type a number.");
    return ASKING_COLUMN;
}
// END GAP

bool battle_ask(const struct battle *battle, struct square *target) {
    // BEGIN GAP battle_ask
    //| // TODO: ask for a row and then a column, or take both at once.
    //| return false;
    enum asking state = ASKING_ROW;
    while (state != ASKING_DONE) {
        bool wants_row = state == ASKING_ROW;
        const char *prompt =
            wants_row ? "Row, or row and column: " : "Column: ";
        char answer[ANSWER_SIZE];
        if (!ask_line(prompt, answer, sizeof answer)) {
            return false;
        }
        if (hook_command(battle, answer)) {
            continue;
        }
        if (wants_row) {
            state = take_row(answer, enemy_board(battle), target);
        } else {
            state = take_column(answer, enemy_board(battle), target);
        }
    }
    return true;
    // END GAP
}

bool battle_play(struct battle *battle) {
    // BEGIN GAP battle_play
    //| // TODO: draw, ask and shoot until the game is over. Then reveal.
    //| return false;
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
    // END GAP
}

// The menu's items, as the player numbers them.
enum choice {
    CHOICE_PLAY = 1,
    CHOICE_ABOUT,
    CHOICE_QUIT
};

bool battle_menu(void) {
    // BEGIN GAP battle_menu
    //| // TODO: show the menu until the player chooses to play or to leave.
    //| return false;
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
    // END GAP
}
