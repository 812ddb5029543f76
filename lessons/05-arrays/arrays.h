// One tower of Hanoi, kept in an array. Each element is a slot on the pole,
// and index 0 is the top. A slot holds a disc's size (1 to 1000), or 0 if it
// is empty.
//
//             |           tower[0] is 0
//             |           tower[1] is 0
//            OOO          tower[2] is 1
//          OOOOOOO        tower[3] is 3         length is 4
//
// `length` is the number of slots, from 0 to 100, and the array may end
// straight after them. These towers need not obey the rules of the game:
// discs and empty slots may come in any order, and a size may come twice.
// A function with `const` before a tower leaves that tower as it is.
#ifndef ARRAYS_H
#define ARRAYS_H

#include <stdbool.h>
#include <stddef.h>

// Returns how many slots hold a disc: 2 for {0, 0, 1, 3}.
size_t count_discs(const int tower[], size_t length);

// Fills every slot as for a new game: the top one is empty, and below it come
// the sizes 1, 2, 3 and so on. A length of 4 gives {0, 1, 2, 3}. The slots may
// hold anything beforehand.
void build_tower(int tower[], size_t length);

// Returns the index of the first slot that holds a disc of this `size` (1 to
// 1000), or `length` if none does. In {0, 0, 1, 3}, size 1 gives 2, and size 2
// gives 4.
size_t find_disc(const int tower[], size_t length, int size);

// Returns whether two towers, of `length` slots each, are equal in every
// slot. Two towers with no slots are the same.
bool same_towers(const int first[], const int second[], size_t length);

// Returns whether no slot holds a larger number than the slot below it. So
// {0, 0, 1, 3} and {2, 2} are in order, and {0, 3, 1} and {1, 0} are not. A
// tower with one slot, or none, is in order.
bool is_in_order(const int tower[], size_t length);

// Rearranges the tower's numbers so that they are in order: {3, 0, 1, 0}
// becomes {0, 0, 1, 3}. Any method will do, if you write it yourself. The
// library's qsort is not allowed.
void sort_tower(int tower[], size_t length);

#endif
