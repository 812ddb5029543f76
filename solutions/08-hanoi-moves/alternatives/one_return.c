// Lesson 08 another way: helpers with names, and one return in each function.
#include "hanoi_moves.h"

bool is_tower(int tower) {
    return tower >= 0 && tower < TOWERS;
}

// An empty tower acts as if it held a disc larger than any real one.
int top_or_floor(struct hanoi *game, int tower) {
    int disc = top_disc(game->world, game->discs, tower);
    return disc == NO_DISC ? MAX_DISCS + 1 : disc;
}

struct move reverse_move(struct move move) {
    int from = move.from;
    move.from = move.to;
    move.to = from;
    return move;
}

void hanoi_start(struct hanoi *game, int discs) {
    struct hanoi fresh = {.discs = discs};
    world_start(fresh.world, discs);
    *game = fresh;
}

enum move_status check_move(struct hanoi *game, struct move move) {
    enum move_status status = MOVE_OK;
    if (!is_tower(move.from)) {
        status = MOVE_NO_SOURCE;
    } else if (!is_tower(move.to)) {
        status = MOVE_NO_DESTINATION;
    } else if (top_or_floor(game, move.from) > MAX_DISCS) {
        status = MOVE_EMPTY_SOURCE;
    } else if (move.from == move.to) {
        status = MOVE_SAME_TOWER;
    } else if (top_or_floor(game, move.from) > top_or_floor(game, move.to)) {
        status = MOVE_TOO_LARGE;
    }
    return status;
}

enum move_status make_move(struct hanoi *game, struct move move) {
    enum move_status status = check_move(game, move);
    if (status == MOVE_OK) {
        int row = free_slot(game->world, game->discs, move.to);
        int disc = remove_disc(game->world, game->discs, move.from);
        game->world[row][move.to] = disc;
        game->moves += 1;
    }
    return status;
}

size_t make_moves(struct hanoi *game, const struct move moves[], size_t count) {
    size_t made = 0;
    while (made < count && make_move(game, moves[made]) == MOVE_OK) {
        made++;
    }
    return made;
}
