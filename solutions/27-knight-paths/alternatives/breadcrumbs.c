// Lesson 27 another way: the search keeps its queue in an array, and notes on
// each square the jump that first reached it.
#include "knight_paths.h"

#include <stdlib.h>

static const int DX[KNIGHT_JUMPS] = {-1, 1, 2, 2, 1, -1, -2, -2};
static const int DY[KNIGHT_JUMPS] = {-2, -2, -1, 1, 2, 2, -1, 1};

bool queue_push(struct place_queue *queue, struct place place) {
    struct queue_node *node = calloc(1, sizeof *node);
    if (node == NULL) {
        return false;
    }
    node->place = place;
    if (queue->first == NULL) {
        queue->first = node;
    } else {
        queue->last->next = node;
    }
    queue->last = node;
    return true;
}

bool queue_pop(struct place_queue *queue, struct place *place) {
    if (queue->first == NULL) {
        return false;
    }
    struct queue_node copy = *queue->first;
    if (queue->first == queue->last) {
        queue->last = NULL;
    }
    free(queue->first);
    queue->first = copy.next;
    *place = copy.place;
    return true;
}

void queue_clear(struct place_queue *queue) {
    struct queue_node *node = queue->first;
    while (node != NULL) {
        struct queue_node *next = node->next;
        free(node);
        node = next;
    }
    queue->first = NULL;
    queue->last = NULL;
}

static void search(const struct chessboard *board, struct place from,
                   int distance[][CHESS_SIDE], int reached_by[][CHESS_SIDE]) {
    for (int y = 0; y < CHESS_SIDE; y++) {
        for (int x = 0; x < CHESS_SIDE; x++) {
            distance[y][x] = UNREACHABLE;
        }
    }
    distance[from.y][from.x] = 0;

    struct place found[CHESS_SIDE * CHESS_SIDE] = {from};
    int count = 1;
    for (int done = 0; done < count; done++) {
        struct place here = found[done];
        uint8_t valid = knight_valid_jumps(board, here.x, here.y);
        for (int jump = KNIGHT_JUMPS - 1; jump >= 0; jump--) {
            struct place to = {here.x + DX[jump], here.y + DY[jump]};
            if (mask_has(valid, jump) && distance[to.y][to.x] == UNREACHABLE) {
                distance[to.y][to.x] = distance[here.y][here.x] + 1;
                reached_by[to.y][to.x] = jump;
                found[count++] = to;
            }
        }
    }
}

bool knight_distances(const struct chessboard *board, struct place from,
                      int distance[][CHESS_SIDE]) {
    int reached_by[CHESS_SIDE][CHESS_SIDE];
    search(board, from, distance, reached_by);
    return true;
}

int knight_route(const struct chessboard *board, struct place from,
                 struct place to, int jumps[]) {
    int distance[CHESS_SIDE][CHESS_SIDE];
    int reached_by[CHESS_SIDE][CHESS_SIDE] = {{0}};
    search(board, from, distance, reached_by);

    int length = distance[to.y][to.x];
    struct place here = to;
    for (int step = length - 1; step >= 0; step--) {
        int jump = reached_by[here.y][here.x];
        jumps[step] = jump;
        here.x -= DX[jump];
        here.y -= DY[jump];
    }
    return length;
}
