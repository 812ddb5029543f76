// The fewest jumps from one square to another, found with a queue.
//
// The knight may land on any square that is empty or holds an enemy piece, and
// may go on from there. That includes the king's. It may not land on a piece of
// the player's. What the starting square holds does not matter. Every place
// that the two searches are given is on the board. They leave the board as it
// is, and free all the memory that they take, even when they fail.
#ifndef KNIGHT_PATHS_H
#define KNIGHT_PATHS_H

#include <stdbool.h>

#include "knight_mask.h"

#define UNREACHABLE (-1)
#define OUT_OF_MEMORY (-2)

// No shortest route visits a square twice.
#define LONGEST_ROUTE (CHESS_SIDE * CHESS_SIDE - 1)

struct place {
    int x;
    int y;
};

// Each node is a block of its own from malloc, and belongs to its queue.
struct queue_node {
    struct place place;
    struct queue_node *next; // NULL in the last node
};

// In an empty queue both are NULL. In a queue of one, both point to that node.
struct place_queue {
    struct queue_node *first; // has waited longest
    struct queue_node *last; // came most recently
};

// Adds a node that holds `place` after the last one, and returns true. If
// there is no memory for it, changes nothing and returns false.
bool queue_push(struct place_queue *queue, struct place place);

// Stores the first node's place in *place, removes and frees that node, and
// returns true. For an empty queue it changes nothing, not even *place, and
// returns false.
bool queue_pop(struct place_queue *queue, struct place *place);

// Frees every node, if there are any, and leaves the queue empty.
void queue_clear(struct place_queue *queue);

// Fills all of distance[y][x] with the fewest jumps from `from` to (x, y): 0
// for `from` itself, and UNREACHABLE where there is no way. The table may hold
// anything beforehand. Returns true, or false if memory ran out, and then what
// the table holds does not matter.
bool knight_distances(const struct chessboard *board, struct place from,
                      int distance[][CHESS_SIDE]);

// Finds a shortest route from `from` to `to`; if there are several, any one.
// Stores the numbers of its jumps (0 to 7), in order, at the start of `jumps`,
// which has room for LONGEST_ROUTE. What the rest holds does not matter.
//
// Returns the number of jumps, which is 0 if the places are the same, or
// UNREACHABLE if there is no route, or OUT_OF_MEMORY if memory ran out.
int knight_route(const struct chessboard *board, struct place from,
                 struct place to, int jumps[]);

#endif
