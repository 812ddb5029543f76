// Lesson 27: lists, queues and paths. knight_paths.h says what each function
// must do.
#include "knight_paths.h"

#include <stdlib.h>

#include "knight_jump.h"

bool queue_push(struct place_queue *queue, struct place place) {
    // BEGIN GAP queue_push
    //| // TODO: make a node for this place, and link it in after the last.
    //| return false;
    struct queue_node *node = malloc(sizeof *node);
    if (node == NULL) {
        return false;
    }
    node->place = place;
    node->next = NULL;
    if (queue->last == NULL) {
        queue->first = node;
    } else {
        queue->last->next = node;
    }
    queue->last = node;
    return true;
    // END GAP
}

bool queue_pop(struct place_queue *queue, struct place *place) {
    // BEGIN GAP queue_pop
    //| // TODO: hand over the first node's place; unlink the node and free it.
    //| return false;
    struct queue_node *node = queue->first;
    if (node == NULL) {
        return false;
    }
    *place = node->place;
    queue->first = node->next;
    if (queue->first == NULL) {
        queue->last = NULL;
    }
    free(node);
    return true;
    // END GAP
}

void queue_clear(struct place_queue *queue) {
    // BEGIN GAP queue_clear
    //| // TODO: free every node, and leave the queue empty.
    while (queue->first != NULL) {
        struct place unwanted;
        queue_pop(queue, &unwanted);
    }
    // END GAP
}

// BEGIN GAP knight_distances
//| // TODO: helpers for the two searches can go here.
// Moves *place by one jump, if that jump is valid.
static bool try_jump(const struct chessboard *board, struct place *place,
                     int jump) {
    uint8_t valid = knight_valid_jumps(board, place->x, place->y);
    int result = knight_jump(board, &place->x, &place->y, valid, jump);
    return result != JUMP_REFUSED;
}
// END GAP

bool knight_distances(const struct chessboard *board, struct place from,
                      int distance[][CHESS_SIDE]) {
    // BEGIN GAP knight_distances
    //| // TODO: search breadth first, outwards from `from`.
    //| return false;
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            distance[y][x] = UNREACHABLE;
        }
    }
    distance[from.y][from.x] = 0;

    struct place_queue waiting = {NULL, NULL};
    struct place here = from;
    do {
        for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
            struct place next = here;
            bool is_valid = try_jump(board, &next, jump);
            if (is_valid && distance[next.y][next.x] == UNREACHABLE) {
                distance[next.y][next.x] = distance[here.y][here.x] + 1;
                if (!queue_push(&waiting, next)) {
                    queue_clear(&waiting);
                    return false;
                }
            }
        }
    } while (queue_pop(&waiting, &here));
    return true;
    // END GAP
}

int knight_route(const struct chessboard *board, struct place from,
                 struct place to, int jumps[]) {
    // BEGIN GAP knight_route
    //| // TODO: store the jumps of a shortest route, and return how many.
    //| return 0;
    // The search runs backwards, so it must be able to land on `from`.
    struct chessboard open = *board;
    open.square[from.y][from.x] = EMPTY_SQUARE;
    if (jump_landing(&open, to.x, to.y) == JUMP_REFUSED) {
        return UNREACHABLE;
    }
    int to_go[CHESS_SIDE][CHESS_SIDE];
    if (!knight_distances(&open, to, to_go)) {
        return OUT_OF_MEMORY;
    }

    int length = to_go[from.y][from.x]; // may be UNREACHABLE
    struct place here = from;
    for (int step = 0; step < length; step++) {
        for (int jump = 0; jump < KNIGHT_JUMPS; jump++) {
            struct place next = here;
            bool is_valid = try_jump(&open, &next, jump);
            if (is_valid && to_go[next.y][next.x] < to_go[here.y][here.x]) {
                jumps[step] = jump;
                here = next;
                break;
            }
        }
    }
    return length;
    // END GAP
}
