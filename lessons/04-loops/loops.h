// Three pieces of the Towers of Hanoi, and a whole game: Find the Submarine.
#ifndef LOOPS_H
#define LOOPS_H

// Prints `width` stars and then a newline. `width` is 0 to 200.
//
//     print_base(11) prints ***********
void print_base(int width);

// Prints one cell of the picture of a game with `discs` discs (1 to 30). The
// cell is 2 * discs + 5 characters wide, and has no newline. In its middle is
// a disc of 2 * size + 1 capital Os, or one | if `size` is 0. The rest is
// spaces, on both sides. `size` is 0 to `discs`.
//
//     print_disc(0, 3) prints "     |     "
//     print_disc(1, 3) prints "    OOO    "
//     print_disc(4, 4) prints "  OOOOOOOOO  "
void print_disc(int size, int discs);

// Returns the number of moves that a pile of `discs` discs (0 to 63) needs.
// No discs need no moves, and each further disc doubles the number and adds
// one: 0, 1, 3, 7, 15 and so on.
long long moves_needed(int discs);

// The sea has 10 rows of 10 squares, numbered 0 to 99 in reading order: the
// square in row 4 and column 7 is number 47. The distance between two squares
// is the number of steps up, down, left or right from one to the other.
//
// Prints the sea, as 10 lines of 10 squares. A square that is exactly
// `distance` (0 to 18) from the square `shot` (0 to 99) shows its number, and
// any other shows a dot. Spaces in front make each 3 characters wide.
//
//     print_sonar(12, 1) begins "  .  .  2  .  .  .  .  .  .  ."
//                               "  . 11  . 13  .  .  .  .  .  ."
//                               "  .  . 22  .  .  .  .  .  .  ."
void print_sonar(int shot, int distance);

// Asks for a number from `low` to `high`, where 0 <= low <= high <= 1000. It
// prints this prompt, with those two numbers, a space at the end and no
// newline, and then reads one line:
//
//     Your number (1 to 100):
//
//   - If the line holds a whole number from `low` to `high`, and nothing
//     else but spaces, it returns that number. The last line of the input
//     counts even if it has no newline.
//   - If the line begins with q or Q (after any spaces), as `quit` does, or
//     if the input has ended, it returns -1.
//   - Otherwise it prints this line, and starts again with the prompt:
//
//     That is not one of the choices.
//
// You may treat these as you like: a blank line, a number of more than nine
// digits, and a q that is not at the beginning of its line.
int ask_number(int low, int high);

// The game is `main`. Every text below is a whole line, and main always
// returns 0.
//
// 1. It prints
//
//        FIND THE SUBMARINE
//        It hides in a sea of 10 by 10 squares, numbered 0 to 99.
//        Choose a mission.
//
//    and asks for a number from 1 to 100, as ask_number does. The submarine
//    hides on square (mission * 73 + 19) % 100.
//
// 2. The player has 4 shots. Before each, it prints how many are left, and
//    asks for a square from 0 to 99:
//
//        Shots left: 4
//
//    A shot on the submarine's square ends the game with
//
//        Hit! You sank the submarine.
//
//    After any other, the last one too, it prints the distance from the shot
//    to the submarine, and then print_sonar's picture of that:
//
//        Miss. The sonar says 5.
//
// 3. After four misses it ends by telling the submarine's square:
//
//        Out of shots. It was on square 30.
//
// If the player quits at any question, or the input ends, the game ends with
//
//        Goodbye.

#endif
