// Lesson 12: recursion. hanoi_solver.h says what each function must do.
#include "hanoi_solver.h"

int spare_tower(int one, int other) {
    // BEGIN GAP spare_tower
    //| // TODO: return the third tower.
    //| return -1;
    // The numbers of the three towers add up to 3.
    return 3 - one - other;
    // END GAP
}

int pile_moves(int discs) {
    // BEGIN GAP pile_moves
    //| // TODO: a base case, then an answer built from a smaller pile's.
    //| return -1;
    if (discs == 0) {
        return 0;
    }
    return 2 * pile_moves(discs - 1) + 1;
    // END GAP
}

int plan_pile(int discs, int from, int to, struct move moves[]) {
    // BEGIN GAP plan_pile
    //| // TODO: clear the way, move the largest disc, put the rest on top.
    //| return -1;
    if (discs == 0) {
        return 0;
    }
    int spare = spare_tower(from, to);
    int count = plan_pile(discs - 1, from, spare, moves);
    moves[count].from = from;
    moves[count].to = to;
    count++;
    count += plan_pile(discs - 1, spare, to, &moves[count]);
    return count;
    // END GAP
}

int tower_of_disc(struct hanoi *game, int size) {
    // BEGIN GAP tower_of_disc
    //| // TODO: search the world for this disc, and return its tower.
    //| return -1;
    for (int row = game->discs; row > 0; row--) {
        for (int tower = 0; tower < TOWERS; tower++) {
            if (game->world[row][tower] == size) {
                return tower;
            }
        }
    }
    return -1; // never reached: a legal world has every disc
    // END GAP
}

int moves_to_gather(struct hanoi *game, int discs, int target) {
    // BEGIN GAP moves_to_gather
    //| // TODO: find the largest of these discs. Must it move?
    //| return -1;
    if (discs == 0) {
        return 0;
    }
    int from = tower_of_disc(game, discs);
    if (from == target) {
        return moves_to_gather(game, discs - 1, target);
    }
    int clearing = moves_to_gather(game, discs - 1, spare_tower(from, target));
    return clearing + 1 + pile_moves(discs - 1);
    // END GAP
}

bool first_gathering_move(struct hanoi *game, int discs, int target,
                          struct move *move) {
    // BEGIN GAP first_gathering_move
    //| // TODO: reason as in moves_to_gather, but find only the first move.
    //| return false;
    if (discs == 0) {
        return false;
    }
    int from = tower_of_disc(game, discs);
    if (from == target) {
        return first_gathering_move(game, discs - 1, target, move);
    }
    int spare = spare_tower(from, target);
    if (!first_gathering_move(game, discs - 1, spare, move)) {
        // The smaller discs are out of the way, so this one can go.
        move->from = from;
        move->to = target;
    }
    return true;
    // END GAP
}
