// Lesson 13: memory that grows. hanoi_undo.h says what each function must do.
#include "hanoi_undo.h"

#include <stdlib.h>

struct move *copy_moves(const struct move moves[], size_t count) {
    // BEGIN GAP copy_moves
    //| // TODO: allocate a block, check it, and copy the moves into it.
    //| return NULL;
    if (count == 0) {
        return NULL;
    }
    struct move *copy = malloc(count * sizeof(struct move));
    if (copy == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        copy[i] = moves[i];
    }
    return copy;
    // END GAP
}

void history_free(struct history *history) {
    // BEGIN GAP history_free
    //| // TODO: free the block, and leave no trace of it in the struct.
    free(history->moves);
    history->moves = NULL;
    history->count = 0;
    history->capacity = 0;
    // END GAP
}

bool history_reserve(struct history *history, size_t capacity) {
    // BEGIN GAP history_reserve
    //| // TODO: if the block is too small, grow it. Lose nothing on failure.
    //| return false;
    if (capacity <= history->capacity) {
        return true;
    }
    size_t bytes = capacity * sizeof(struct move);
    struct move *grown = realloc(history->moves, bytes);
    if (grown == NULL) {
        return false;
    }
    history->moves = grown;
    history->capacity = capacity;
    return true;
    // END GAP
}

bool history_push(struct history *history, struct move move) {
    // BEGIN GAP history_push
    //| // TODO: make room if the history is full, then add the move.
    //| return false;
    if (history->count == history->capacity) {
        // Twice nothing is nothing, so the first block is a special case.
        size_t capacity = history->capacity == 0 ? 8 : 2 * history->capacity;
        if (!history_reserve(history, capacity)) {
            return false;
        }
    }
    history->moves[history->count] = move;
    history->count++;
    return true;
    // END GAP
}

bool undo_move(struct hanoi *game, struct history *history) {
    // BEGIN GAP undo_move
    //| // TODO: take the last move off the history, and play it backwards.
    //| return false;
    if (history->count == 0) {
        return false;
    }
    history->count--;
    struct move last = history->moves[history->count];

    // make_move counts the way back as one more move, so set the count after.
    int moves_before = game->moves - 1;
    make_move(game, reverse_move(last));
    game->moves = moves_before;
    return true;
    // END GAP
}
