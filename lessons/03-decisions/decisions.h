// The first rules of the games. Only print_small_cell has its printing checked,
// so you may print what you like in the others while you look for a fault.
#ifndef DECISIONS_H
#define DECISIONS_H

#include <stdbool.h>

// Returns the mark that a shot leaves on the Battleship board: '*' if it hit,
// and '-' if it missed.
char mark_for_shot(bool hit);

// Returns the step that leads from the number `from` towards the number `to`:
// 1 if `to` is larger, -1 if `to` is smaller, and 0 if they are the same. Both
// are -1000 to 1000.
int step_towards(int from, int to);

// Returns whether a cell is on a board that has `rows` rows and `columns`
// columns, each 1 to 26. Rows and columns are numbered from 0. This board has
// 2 rows and 4 columns, so its last cell is in row 1 and column 3:
//
//         0 1 2 3
//       0 . . . .
//       1 . . . .
//
// `row` and `column` may be any numbers at all, negative ones too.
bool is_on_board(int row, int column, int rows, int columns);

// Returns whether a Hanoi disc of size `disc` may be put on a tower whose top
// disc has size `top`. Both are 0 to 10, and 0 means "no disc".
//
// A disc may go on an empty tower (`top` is 0), or on a disc that is larger
// than itself, and nowhere else. If `disc` is 0 there is nothing to put down,
// and the answer is false whatever the tower holds.
bool may_place_disc(int disc, int top);

// Prints one cell of a Hanoi picture with three discs: exactly 11 characters,
// and no newline. The spaces on the right count, as the next tower's cell will
// follow on the same line. The quotation marks here are not printed.
//
//     disc 0            "     |     "
//     disc 1            "    OOO    "      (the capital letter O)
//     disc 2            "   OOOOO   "
//     disc 3            "  OOOOOOO  "
//     any other number  "     ?     "
void print_small_cell(int disc);

// Reads the player's choice from a menu that is numbered 1 to `highest`, which
// is 1 to 100. It makes one try at reading a whole number, as scanf's "%d"
// does, and reads nothing that comes after the number. It returns
//
//     the number   if it is 1 to `highest`,
//     0            if it is any other number,
//     -1           if what comes next is not a number, or the input has ended.
//
// No number in the input has more than 9 digits. No prompt is needed.
int read_choice(int highest);

#endif
