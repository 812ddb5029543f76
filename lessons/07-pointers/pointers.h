// Functions that reach their caller's variables through pointers. No pointer
// that they are given is NULL, except where a comment allows it.
#ifndef POINTERS_H
#define POINTERS_H

#include <stdbool.h>
#include <stddef.h>

#include "hanoi_world.h"

// Adds 1 to the counter that `moves` points to, which holds 0 to 1000000.
void add_one_move(int *moves);

// Exchanges the sizes (0 to 1000) that `first` and `second` point to. If both
// point to the same int, it keeps its value.
void swap_discs(int *first, int *second);

// Takes the top disc off `tower`, leaving NO_DISC in its cell, stores its size
// in *size, and returns true. For an empty tower it returns false and changes
// nothing, not even *size.
//
// `size` may be NULL, if the caller does not want to know the size. All the
// rest then happens as usual. `world`, `discs` and `tower` are as in
// hanoi_world.h, whose functions you may call.
bool take_disc(int world[][TOWERS], int discs, int tower, int *size);

// The last two functions work on one tower in an array, as in lesson 05: up
// to 100 slots, each holding NO_DISC or a size from 1 to 1000, in any order.
// `begin` points to the top slot, and `end` just past the bottom one, so *end
// is no part of the tower. If begin == end there are no slots. Neither
// function changes the tower.
//
//         begin            end
//           |               |
//           v               v
//         +---+---+---+---+
//         | 0 | 0 | 1 | 3 |
//         +---+---+---+---+

// Returns the sum of the sizes of the discs: 4 for the tower above.
int tower_weight(const int *begin, const int *end);

// Returns a pointer to the first slot that holds a disc, or NULL if none does:
// begin + 2 for the tower above.
const int *highest_disc(const int *begin, const int *end);

#endif
