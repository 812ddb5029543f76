// The sums behind the games. Each function works out one value and returns it.
// None needs to print anything, and what it does print is not checked.
#ifndef NUMBERS_H
#define NUMBERS_H

// Returns how many letters O it takes to draw a Hanoi disc. `size` is 1 to 10.
// Each size is two letters wider than the one before:
//
//     size 1      OOO      3
//     size 2     OOOOO     5
//     size 3    OOOOOOO    7
int disc_width(int size);

// A Battleship fleet has `ships` ships, 0 to 500. A quarter of them, rounded
// down, are destroyers that lie across the board. As many again are destroyers
// that lie down the board. All the rest are submarines.
//
//     ships   across   down   submarines
//       5       1       1         3
//       8       2       2         4
//      11       2       2         7
//
// Returns the number of destroyers that lie one way: 2 for a fleet of 11.
int destroyers_each_way(int ships);

// Returns the number of submarines in that same fleet: 7 for a fleet of 11.
int submarines_in_fleet(int ships);

// Returns the capital letter that names a row of the Battleship board. `row` is
// 0 to 25. Row 0 is 'A', row 1 is 'B', and so on to row 25, which is 'Z'.
char letter_of_row(int row);

// Returns what percentage of a player's shots were hits, from 0.0 to 100.0 and
// not rounded: 3 hits in 8 shots give 37.5. `shots` is 1 to 1000, and `hits` is
// 0 to `shots`.
double hit_percentage(int hits, int shots);

// Returns the distance in a straight line from the cell in column x1 and row y1
// to the cell in column x2 and row y2, not rounded. All four are 0 to 25. Cells
// that are 4 columns and 3 rows apart are at a distance of 5.0.
double distance_between(int x1, int y1, int x2, int y2);

#endif
