// What a player knows about the enemy's board under the standard rules: where
// they have fired, what came of it, and which ships have been announced sunk.
// A computer player is shown this and nothing else, so it cannot cheat.
#ifndef CHART_H
#define CHART_H

#include <stdbool.h>

#include "battleship_shots.h"

#define CHART_SIDE 10
#define CHART_SHIPS 5

// A sinking is announced by ship, and not by cell. Where ships touch, it may be
// unclear which hits were that ship's. The doubtful ones stay CHART_HIT.
enum chart_mark {
    CHART_UNKNOWN, // not fired at yet
    CHART_MISS,
    CHART_HIT, // on a ship that may still be afloat
    CHART_SUNK, // a hit on a ship that has certainly sunk
};

struct chart {
    enum chart_mark marks[CHART_SIDE][CHART_SIDE]; // marks[row][column]
    int afloat_count;
    int afloat[CHART_SHIPS]; // the lengths of the first afloat_count ships
};

// Every cell is unknown, and ships of 5, 4, 3, 3 and 2 cells are afloat.
struct chart chart_new(void);

// Whether this cell has this mark. Any row and column may be given: the answer
// is false for a cell that is off the board.
bool chart_has(const struct chart *chart, int row, int column,
               enum chart_mark mark);

// Notes a shot at an unknown cell.
void chart_note_shot(struct chart *chart, struct square cell, bool is_hit);

// Notes that the hit on `cell`, already noted, sank a ship of this length.
void chart_note_sinking(struct chart *chart, struct square cell, int length);

#endif
