// The shipyard: a program that plans a Battleship fleet. You write all of it,
// main included, so this header declares no function. It reads no input.
//
// shipyard --help
//     Prints the usage text on stdout. The status is 0. The text is these two
//     lines, whatever argv[0] is; the second begins with 7 spaces:
//
//         usage: shipyard fleet SHIPS...
//                shipyard room SHIPS ROWS COLUMNS
//
// shipyard fleet SHIPS...
//     Takes one number or more, with no limit on how many. For each, in order,
//     it prints how lesson 02 splits a fleet of that size. The status is 0.
//     For `fleet 11 5`:
//
//         ships 11: across 2, down 2, submarines 7
//         ships 5: across 1, down 1, submarines 3
//
// shipyard room SHIPS ROWS COLUMNS
//     Prints how many cells the fleet covers, and how many the board has. A
//     destroyer covers two and a submarine one. The status is STATUS_NO_ROOM if
//     the fleet needs more than the board has, and 0 otherwise. For
//     `room 11 4 5`:
//
//         cells needed 15, available 20
//
// All of that goes to stdout, with nothing on stderr. Every line ends with a
// newline, and numbers are printed as %d prints them.
//
// Any other command line is a mistake. Then nothing at all goes to stdout, one
// of the following goes to stderr, and the status is STATUS_MISUSE.
//
// 1. The usage text, if there are no arguments, if the first is not exactly
//    --help, fleet or room, or if too few or too many follow it.
//
// 2. Otherwise this line, about the first argument that parse_int refuses or
//    that is out of range. It has the argument as it was given, and its range:
//    0 to MOST_SHIPS for SHIPS, and 1 to LONGEST_SIDE for ROWS and COLUMNS.
//
//         shipyard: "ten" is not a number from 0 to 500
#ifndef PROGRAMS_H
#define PROGRAMS_H

#define MOST_SHIPS 500
#define LONGEST_SIDE 26

#define STATUS_NO_ROOM 1
#define STATUS_MISUSE 2

#endif
