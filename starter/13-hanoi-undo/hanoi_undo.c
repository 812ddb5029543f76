// Lesson 13: memory that grows. hanoi_undo.h says what each function must do.
#include "hanoi_undo.h"

#include <stdlib.h>

struct move *copy_moves(const struct move moves[], size_t count) {
    // TODO: allocate a block, check it, and copy the moves into it.
    return NULL;
}

void history_free(struct history *history) {
    // TODO: free the block, and leave no trace of it in the struct.
}

bool history_reserve(struct history *history, size_t capacity) {
    // TODO: if the block is too small, grow it. Lose nothing on failure.
    return false;
}

bool history_push(struct history *history, struct move move) {
    // TODO: make room if the history is full, then add the move.
    return false;
}

bool undo_move(struct hanoi *game, struct history *history) {
    // TODO: take the last move off the history, and play it backwards.
    return false;
}
