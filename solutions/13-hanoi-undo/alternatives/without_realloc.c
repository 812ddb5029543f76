// Lesson 13 another way: growing by hand, with malloc, a loop and free.
#include "hanoi_undo.h"

#include <stdlib.h>

// A new block with room for `room` moves, which begins with these `count`.
struct move *roomy_copy(const struct move moves[], size_t count, size_t room) {
    struct move *block = malloc(room * sizeof *block);
    for (size_t i = 0; block != NULL && i < count; i++) {
        block[i] = moves[i];
    }
    return block;
}

struct move *copy_moves(const struct move moves[], size_t count) {
    return count == 0 ? NULL : roomy_copy(moves, count, count);
}

void history_free(struct history *history) {
    struct history empty = {NULL, 0, 0};
    free(history->moves);
    *history = empty;
}

bool history_reserve(struct history *history, size_t capacity) {
    if (capacity > history->capacity) {
        struct move *old = history->moves;
        struct move *block = roomy_copy(old, history->count, capacity);
        if (block == NULL) {
            return false;
        }
        free(old);
        history->moves = block;
        history->capacity = capacity;
    }
    return true;
}

bool history_push(struct history *history, struct move move) {
    size_t count = history->count;
    size_t larger = count == 0 ? 1 : 2 * count;
    if (count == history->capacity && !history_reserve(history, larger)) {
        return false;
    }
    history->moves[count] = move;
    history->count = count + 1;
    return true;
}

bool undo_move(struct hanoi *game, struct history *history) {
    if (history->count == 0) {
        return false;
    }
    struct move last = history->moves[history->count - 1];
    int disc = remove_disc(game->world, game->discs, last.to);
    int row = free_slot(game->world, game->discs, last.from);
    game->world[row][last.from] = disc;
    game->moves--;
    history->count--;
    return true;
}
