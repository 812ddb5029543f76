// Lesson 08: structs and moves. hanoi_moves.h says what each function must do.
#include "hanoi_moves.h"

struct move reverse_move(struct move move) {
    // BEGIN GAP reverse_move
    //| // TODO: return the move that goes the other way.
    //| return move;
    struct move back = {.from = move.to, .to = move.from};
    return back;
    // END GAP
}

void hanoi_start(struct hanoi *game, int discs) {
    // BEGIN GAP hanoi_start
    //| // TODO: give all three members of the game their starting values.
    world_start(game->world, discs);
    game->discs = discs;
    game->moves = 0;
    // END GAP
}

enum move_status check_move(struct hanoi *game, struct move move) {
    // BEGIN GAP check_move
    //| // TODO: look for each error in turn, and return the first you find.
    //| return MOVE_OK;
    if (move.from < 0 || move.from >= TOWERS) {
        return MOVE_NO_SOURCE;
    }
    if (move.to < 0 || move.to >= TOWERS) {
        return MOVE_NO_DESTINATION;
    }

    // Both towers exist, so it is now safe to look at them.
    int disc = top_disc(game->world, game->discs, move.from);
    int below = top_disc(game->world, game->discs, move.to);
    if (disc == NO_DISC) {
        return MOVE_EMPTY_SOURCE;
    }
    if (move.from == move.to) {
        return MOVE_SAME_TOWER;
    }
    if (below != NO_DISC && disc > below) {
        return MOVE_TOO_LARGE;
    }
    return MOVE_OK;
    // END GAP
}

enum move_status make_move(struct hanoi *game, struct move move) {
    // BEGIN GAP make_move
    //| // TODO: if the move is legal, move the disc and count the move.
    //| return MOVE_OK;
    enum move_status status = check_move(game, move);
    if (status == MOVE_OK) {
        int disc = remove_disc(game->world, game->discs, move.from);
        int row = free_slot(game->world, game->discs, move.to);
        game->world[row][move.to] = disc;
        game->moves++;
    }
    return status;
    // END GAP
}

size_t make_moves(struct hanoi *game, const struct move moves[], size_t count) {
    // BEGIN GAP make_moves
    //| // TODO: make the moves until one is refused, and return how many.
    //| return 0;
    for (size_t i = 0; i < count; i++) {
        if (make_move(game, moves[i]) != MOVE_OK) {
            return i;
        }
    }
    return count;
    // END GAP
}
