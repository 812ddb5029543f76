// Lesson 27: lists, queues and paths. knight_paths.h says what each function
// must do.
#include "knight_paths.h"

#include <stdlib.h>

#include "knight_jump.h"

bool queue_push(struct place_queue *queue, struct place place) {
    // TODO: make a node for this place, and link it in after the last.
    return false;
}

bool queue_pop(struct place_queue *queue, struct place *place) {
    // TODO: hand over the first node's place; unlink the node and free it.
    return false;
}

void queue_clear(struct place_queue *queue) {
    // TODO: free every node, and leave the queue empty.
}

// TODO: helpers for the two searches can go here.

bool knight_distances(const struct chessboard *board, struct place from,
                      int distance[][CHESS_SIDE]) {
    // TODO: search breadth first, outwards from `from`.
    return false;
}

int knight_route(const struct chessboard *board, struct place from,
                 struct place to, int jumps[]) {
    // TODO: store the jumps of a shortest route, and return how many.
    return 0;
}
