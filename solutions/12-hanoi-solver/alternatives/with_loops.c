// Lesson 12 another way: no function calls itself.
#include "hanoi_solver.h"

int spare_tower(int one, int other) {
    int tower = 0;
    while (tower == one || tower == other) {
        tower++;
    }
    return tower;
}

int pile_moves(int discs) {
    int count = 0;
    for (int size = 1; size <= discs; size++) {
        count = 2 * count + 1;
    }
    return count;
}

// Finds one step of the plan. The largest disc moves at the middle step, and
// any other step belongs to the smaller pile's journey before or after it.
struct move pile_step(int discs, int from, int to, int step) {
    int middle = pile_moves(discs) / 2;
    while (step != middle) {
        if (step < middle) {
            to = spare_tower(from, to);
        } else {
            from = spare_tower(from, to);
            step = step - middle - 1;
        }
        middle = middle / 2;
    }
    struct move move = {.from = from, .to = to};
    return move;
}

int plan_pile(int discs, int from, int to, struct move moves[]) {
    int count = pile_moves(discs);
    for (int step = 0; step < count; step++) {
        moves[step] = pile_step(discs, from, to, step);
    }
    return count;
}

int tower_of_disc(struct hanoi *game, int size) {
    int cell = 0;
    while (game->world[cell / TOWERS][cell % TOWERS] != size) {
        cell++;
    }
    return cell % TOWERS;
}

int moves_to_gather(struct hanoi *game, int discs, int target) {
    int count = 0;
    for (int size = discs; size >= 1; size--) {
        int from = tower_of_disc(game, size);
        if (from != target) {
            count += 1 + pile_moves(size - 1);
            target = spare_tower(from, target);
        }
    }
    return count;
}

bool first_gathering_move(struct hanoi *game, int discs, int target,
                          struct move *move) {
    bool is_needed = false;
    for (int size = discs; size >= 1; size--) {
        int from = tower_of_disc(game, size);
        if (from != target) {
            move->from = from;
            move->to = target;
            is_needed = true;
            target = spare_tower(from, target);
        }
    }
    return is_needed;
}
