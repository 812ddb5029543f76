// A whole game of Battleship: its state, its rules, and its loop.
//
// The announce_ functions are given, in games/battleship/announce.h, and the
// hook_ functions in games/battleship/hooks.h. Print nothing to stdout but what
// is asked for here. What you send to stderr is never checked.
#ifndef BATTLESHIP_GAME_H
#define BATTLESHIP_GAME_H

#include <stdbool.h>

#include "battleship_board.h"
#include "battleship_fleet.h"
#include "battleship_shots.h"

#define PLAYERS 2

// The size of the array that holds one typed answer.
#define ANSWER_SIZE 80

struct rules {
    int rows; // 1 to MAX_SIDE
    int columns; // 1 to MAX_SIDE
    int ships; // 0 to MAX_SHIPS
    int shots; // for each player; at least 1
    bool free_hits; // a hit costs no shot
    bool standard; // the standard rules: the three above then have no effect
};

struct player {
    struct board *board; // where this player's own ships lie
    int shots_left;
    int hits; // that this player has scored
    int misses;
    int computer_level; // 0 for a person
};

enum phase {
    PHASE_PLAYING, // players[turn] fires next
    PHASE_ALL_SUNK, // players[turn] has won
    PHASE_OUT_OF_SHOTS // players[turn] has lost
};

// The whole state of a game. It owns both boards.
struct battle {
    struct rules rules;
    struct player players[PLAYERS];
    int turn; // 0 or 1
    enum phase phase;
};

enum start_result {
    START_OK,
    START_NO_MEMORY, // a board could not be created
    START_NO_ROOM, // the fleet could not be placed
    START_UNWINNABLE // the fleet fits, but there are too few shots to sink it
};

// What one shot did.
struct report {
    int shooter; // 0 or 1
    struct square target;
    enum shot_result result;
    char sunk; // the letter of the ship to announce as sunk, or NO_SHIP
};

// Given. Returns the fleet that each player has under these rules.
struct fleet rules_fleet(const struct rules *rules);

// Given. Destroys both boards, either of which may be NULL, and sets both to
// NULL.
void battle_free(struct battle *battle);

// Sets up a new game in `battle`, which may hold anything beforehand. It gets
// a copy of the rules, turn 0 and PHASE_PLAYING. Each player is a person with
// rules->shots shots, no hits, no misses, and a new board on which the fleet
// has been placed by a call of fleet_place of its own.
//
// A game is unwinnable if it has fewer shots than the fleet has cells, unless
// hits are free or the rules are standard.
//
// After START_OK the caller must call battle_free. After any other result
// nothing is left allocated, and `battle` may hold anything.
enum start_result battle_start(struct battle *battle,
                               const struct rules *rules);

// players[turn] fires at `target` on the other player's board, and the report
// is returned. The phase is PHASE_PLAYING and the target is on the board.
//
// A SHOT_HIT adds 1 to the shooter's hits. Anything else, a repeat too, is a
// miss and adds 1 to their misses. The shot costs 1 of their shots_left, unless
// the rules are standard, or it is a hit and hits are free. Then the first of
// these that applies is done:
//
//     1. The enemy has no ship left: the phase becomes PHASE_ALL_SUNK.
//     2. The shooter has no shot left: the phase becomes PHASE_OUT_OF_SHOTS.
//     3. It was a miss, or the rules are standard: the turn passes.
//
// shots_left is at least 1 beforehand. The report's `sunk` is NO_SHIP, unless
// the rules are standard and this shot hit the last cell afloat of its letter.
struct report battle_shoot(struct battle *battle, struct square target);

// Asks where to fire, stores a square of the board in *target, and returns
// true. Returns false as soon as ask_line does; *target may then hold anything.
//
// It asks "Row, or row and column: ". A square, such as b3, is a whole answer.
// After a row alone it asks "Column: ". Every answer, at either prompt, is
// first offered to hook_command; if that takes it, the same prompt comes
// again. So it does after a bad answer, which gets one of these lines:
//
//     That is off the board.                    for PARSE_OFF_BOARD
//     Type a letter, or a letter and a number.  for bad form, at the row prompt
//     Type a number.                            for bad form, at "Column: "
//
// It leaves the battle as it is.
bool battle_ask(const struct battle *battle, struct square *target);

// Plays a game in PHASE_PLAYING, new or half played, to its end and returns
// true. If battle_ask returns false, it returns false at once. It does not
// free the battle.
//
//     first          announce_fleet
//     for each shot  announce_turn, and draw the enemy's board, hidden
//                    get a target from hook_computer_aims, or else battle_ask
//                    battle_shoot
//                    hook_sound, with SOUND_HIT for a hit or else SOUND_MISS
//                    announce_shot, and draw that same board again, hidden
//     at the end     for player 0 and then player 1: announce_reveal, and
//                    draw that player's board, revealed
bool battle_play(struct battle *battle);

// Calls announce_title, prints these three lines, with nothing in front,
//
//     1. Play
//     2. About
//     3. Quit
//
// and asks "Your choice: " with ask_int. Returns true for Play. Returns false
// for Quit, or if ask_int does. For About it calls announce_about, and then
// begins again from the title.
bool battle_menu(void);

#endif
