// Hints, and a solution to watch. Empty unless lesson 12 has working code.
#include "coach.h"

#ifdef HAVE_HANOI_SOLVER

#include <stdio.h>

#include "hanoi_game.h"
#include "hanoi_solver.h"
#include "screen.h"

enum {
    MOST_MOVES = (1 << MAX_DISCS) - 1, // no position is further from the goal
    LONGEST_SHOW_MS = 20000,
    LONGEST_STEP_MS = 700,
    LAST_PICTURE_MS = 1500
};

void coach_hint(struct hanoi *game) {
    struct move move;
    if (first_gathering_move(game, game->discs, GOAL_TOWER, &move)) {
        printf("Hint: move from %d to %d. Moves to go: %d.\n", move.from + 1,
               move.to + 1, moves_to_gather(game, game->discs, GOAL_TOWER));
    }
}

// A whole pile is planned at once. Any other position follows the hints.
static int plan(struct hanoi game, struct move moves[]) {
    if (free_slot(game.world, game.discs, START_TOWER) == 0) {
        return plan_pile(game.discs, START_TOWER, GOAL_TOWER, moves);
    }
    int count = 0;
    while (count < MOST_MOVES &&
           first_gathering_move(&game, game.discs, GOAL_TOWER, &moves[count])) {
        make_move(&game, moves[count]);
        count++;
    }
    return count;
}

void coach_solve(struct hanoi *game) {
    struct move moves[MOST_MOVES];
    struct hanoi copy = *game;
    int count = plan(copy, moves);
    for (int i = 0; i < count; i++) {
        int pause = LONGEST_SHOW_MS / count;
        screen_pause(pause < LONGEST_STEP_MS ? pause : LONGEST_STEP_MS);
        make_move(&copy, moves[i]);
        draw_hanoi(&copy);
        printf("Solver: step %d of %d, from %d to %d.\n", i + 1, count,
               moves[i].from + 1, moves[i].to + 1);
    }
    screen_pause(LAST_PICTURE_MS);
    draw_hanoi(game);
    printf("Solver: that is how. Here is your game again.\n");
}

#endif
