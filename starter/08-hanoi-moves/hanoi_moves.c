// Lesson 08: structs and moves. hanoi_moves.h says what each function must do.
#include "hanoi_moves.h"

struct move reverse_move(struct move move) {
    // TODO: return the move that goes the other way.
    return move;
}

void hanoi_start(struct hanoi *game, int discs) {
    // TODO: give all three members of the game their starting values.
}

enum move_status check_move(struct hanoi *game, struct move move) {
    // TODO: look for each error in turn, and return the first you find.
    return MOVE_OK;
}

enum move_status make_move(struct hanoi *game, struct move move) {
    // TODO: if the move is legal, move the disc and count the move.
    return MOVE_OK;
}

size_t make_moves(struct hanoi *game, const struct move moves[], size_t count) {
    // TODO: make the moves until one is refused, and return how many.
    return 0;
}
