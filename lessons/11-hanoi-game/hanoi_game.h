// The picture and the loop of the Towers of Hanoi.
//
// Every game given to these functions is legal (see hanoi_moves.h). They print
// on stdout exactly what is stated here. Spaces at the end of a line do not
// count, and what you print on stderr is never checked.
#ifndef HANOI_GAME_H
#define HANOI_GAME_H

#include <stdbool.h>

#include "hanoi_moves.h"

// Stands for any number that is not a tower's.
#define NO_TOWER (-1)

// Prints one cell of a game with `discs` discs (1 to MAX_DISCS), and no
// newline. The cell is 2 * discs + 5 characters wide. In its middle is a | if
// `size` is NO_DISC, or else 2 * size + 1 capital letters O. The rest, on both
// sides, is spaces. `size` is at most `discs`.
void draw_cell(int size, int discs);

// Prints these lines, each with its newline, and leaves the game as it is:
//
//   - an empty line;
//   - rows 0 to `discs` of the world, each as three cells with nothing between;
//   - a base of * as wide as three cells;
//   - the numbers 1, 2 and 3, each under the middle of its tower;
//   - an empty line;
//   - "Moves: " and the number of moves made.
//
//          |          |          |
//          |          |          |
//          |          |         OOO
//       OOOOOOO       |        OOOOO
//     *********************************
//          1          2          3
//
//     Moves: 4
void draw_hanoi(struct hanoi *game);

// Prints the line that goes with `status`, or nothing at all for MOVE_OK:
//
//     MOVE_NO_SOURCE        There is no such source tower.
//     MOVE_NO_DESTINATION   There is no such destination tower.
//     MOVE_EMPTY_SOURCE     There is no disc to take.
//     MOVE_SAME_TOWER       The disc is already there.
//     MOVE_TOO_LARGE        A disc cannot go on a smaller one.
void explain_move(enum move_status status);

// Prints this line, with the game's count of moves in place of the 9, and 2 to
// the power `discs`, less 1, in place of the 7. Leaves the game as it is.
//
//     You won! Moves: 9. Least possible: 7.
void announce_win(struct hanoi *game);

// Asks with ask_line, this `prompt` and an array of NUMBER_LINE_SIZE chars (see
// text_input.h), until parse_int accepts the answer. Then it returns true, and
// stores in *tower 0, 1 or 2 for the answers 1, 2 or 3, and NO_TOWER for any
// other number.
//
// Any other answer, even "", is passed once to extras_obey, along with `game`
// (see games/hanoi/extras.h). If that returns false, this line is printed:
//
//     Type the number of a tower, or help.
//
// Either way, it then asks again. As soon as ask_line returns false it returns
// false too, with no message, and leaves *tower as it was.
bool ask_tower(const char prompt[], struct hanoi *game, int *tower);

// Plays `game` from where it stands, which may be part of the way through.
//
// It draws the game. Then, until the game is solved, it asks for two towers
// with the prompts "From tower: " and "To tower: ", and only then judges the
// move. A legal move is made, passed to extras_note_move, and followed by a new
// picture. An illegal one is explained, with no new picture.
//
// Once the game is solved, even if it was so from the start, it announces the
// win and returns true. As soon as ask_tower returns false it returns false,
// with no message. It reads no more input than it needs.
bool play_hanoi(struct hanoi *game);

#endif
