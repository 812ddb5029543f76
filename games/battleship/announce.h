// The words of Battleship. Each function begins a new page, on which the loop
// may then draw. On a terminal it first lets the player finish reading the
// last page, and wipes the screen.
#ifndef ANNOUNCE_H
#define ANNOUNCE_H

#include "battleship_game.h"

// The heading of the menu.
void announce_title(void);

// How the game is played.
void announce_about(void);

// How many ships of each kind the players have.
void announce_fleet(const struct battle *battle);

// Whose turn it is, with their shots left, hits and misses.
void announce_turn(const struct battle *battle);

// What a shot did.
void announce_shot(const struct battle *battle, struct report report);

// How the game ended, and that the fleet below is players[owner]'s.
void announce_reveal(const struct battle *battle, int owner);

#endif
