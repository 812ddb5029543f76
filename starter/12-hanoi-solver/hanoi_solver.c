// Lesson 12: recursion. hanoi_solver.h says what each function must do.
#include "hanoi_solver.h"

int spare_tower(int one, int other) {
    // TODO: return the third tower.
    return -1;
}

int pile_moves(int discs) {
    // TODO: a base case, then an answer built from a smaller pile's.
    return -1;
}

int plan_pile(int discs, int from, int to, struct move moves[]) {
    // TODO: clear the way, move the largest disc, put the rest on top.
    return -1;
}

int tower_of_disc(struct hanoi *game, int size) {
    // TODO: search the world for this disc, and return its tower.
    return -1;
}

int moves_to_gather(struct hanoi *game, int discs, int target) {
    // TODO: find the largest of these discs. Must it move?
    return -1;
}

bool first_gathering_move(struct hanoi *game, int discs, int target,
                          struct move *move) {
    // TODO: reason as in moves_to_gather, but find only the first move.
    return false;
}
