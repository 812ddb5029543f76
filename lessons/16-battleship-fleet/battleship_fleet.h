// Fleets, and placing them on a board at random.
//
// All the chance here comes from rand. No function calls srand or remembers
// anything between calls, so the same seed always gives the same result. How
// often you call rand, and what you make of each number, is up to you.
#ifndef BATTLESHIP_FLEET_H
#define BATTLESHIP_FLEET_H

#include <stdbool.h>

#include "battleship_board.h"

#define MAX_SHIPS (MAX_SIDE * MAX_SIDE)
#define MAX_KINDS 5

// Where a ship runs from its first cell: across to the right, or down.
enum heading {
    HEADING_ACROSS,
    HEADING_DOWN,
    HEADING_EITHER // for a kind of ship that may lie both ways
};

struct ship_kind {
    const char *name;
    char letter; // what its cells hold
    int length; // 1 to MAX_SIDE
    enum heading heading;
    int count; // how many of them the fleet has; may be 0
};

struct fleet {
    struct ship_kind kinds[MAX_KINDS]; // longest first
    int kind_count;
};

// Where one ship might lie.
struct berth {
    int row; // of its first cell
    int column;
    enum heading heading; // never HEADING_EITHER
};

// Returns a random number from 0 to limit - 1, each about as likely as any
// other. `limit` is from 1 to 10000.
int random_below(int limit);

// Returns the fleet of the classic rules, which has `ships` ships (0 to
// MAX_SHIPS). It always has these three kinds, in this order:
//
//     name                    letter  length  heading         count
//     "horizontal destroyer"  'D'     2       HEADING_ACROSS  ships / 4
//     "vertical destroyer"    'A'     2       HEADING_DOWN    ships / 4
//     "submarine"             'S'     1       HEADING_ACROSS  the rest
struct fleet fleet_classic(int ships);

// Given. Returns the fleet of the standard rules: five ships of 5, 4, 3, 3 and
// 2 cells, each with a letter of its own, which may lie either way.
struct fleet fleet_standard(void);

// Given. Returns how many cells all the fleet's ships cover.
int fleet_cells(const struct fleet *fleet);

// Returns whether a ship of `length` cells (1 to MAX_SIDE) could lie at
// `berth`: every cell of it is on the board and holds NO_SHIP. Ships may touch.
// The berth's row and column are from -1 to MAX_SIDE. Changes nothing.
bool ship_fits(const struct board *board, struct berth berth, int length);

// Puts one ship of this kind on the board, whatever the kind's `count`, by
// writing its letter in its cells, and returns true. Nothing else changes.
// It may come to lie at any berth where it fits and that the kind's heading
// allows: each has a chance of at least 1 in 4 * rows * columns.
// If there is no such berth, and only then, it changes nothing and returns
// false.
bool ship_place(struct board *board, const struct ship_kind *kind);

// Puts the whole fleet, at random, on a board that is all sea, and returns
// true. Any ship may come to lie anywhere that leaves room for the others. Or
// it gives up, leaves the board all sea, and returns false. It always ends.
//
// A fleet with more cells than the board is refused at once, with no call of
// rand. These are always placed, even where that leaves no sea:
//   - a classic fleet with no more cells than the board, unless it has
//     destroyers and the board has only one row or only one column;
//   - the standard fleet, on a board of at least 5 rows and 5 columns.
// With ship_place, longest ships first, one attempt at those can reach a dead
// end, but succeeds more often than not. So 100 attempts count as "always".
// Any other fleet that fits may be placed or given up.
bool fleet_place(struct board *board, const struct fleet *fleet);

#endif
