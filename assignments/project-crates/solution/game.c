#include "game.h"

#include <stdlib.h>

static struct place ahead_of(struct place place, struct step step) {
    return (struct place){place.row + step.down, place.column + step.right};
}

static struct place behind(struct place place, struct step step) {
    return (struct place){place.row - step.down, place.column - step.right};
}

static void remember(struct game *game, struct step step, bool is_push) {
    struct move *move = malloc(sizeof *move);
    if (move == NULL) {
        puts("Out of memory");
        exit(EXIT_FAILURE);
    }
    *move = (struct move){step, is_push, game->latest};
    game->latest = move;
    game->moves++;
}

static void forget_latest(struct game *game) {
    struct move *move = game->latest;
    game->latest = move->earlier;
    game->moves--;
    free(move);
}

bool game_move(struct game *game, struct step step) {
    struct level *level = &game->level;
    struct place next = ahead_of(level->porter, step);
    struct place beyond = ahead_of(next, step);
    bool is_push = level_thing_at(level, next) == CRATE;
    if (level_thing_at(level, is_push ? beyond : next) != NOTHING) {
        return false;
    }
    if (is_push) {
        level_shift(level, next, beyond);
    }
    level_shift(level, level->porter, next);
    remember(game, step, is_push);
    return true;
}

bool game_undo(struct game *game) {
    const struct move *move = game->latest;
    if (move == NULL) {
        return false;
    }
    struct level *level = &game->level;
    struct place here = level->porter;
    level_shift(level, here, behind(here, move->step));
    if (move->is_push) {
        level_shift(level, ahead_of(here, move->step), here);
    }
    forget_latest(game);
    return true;
}

void game_free(struct game *game) {
    while (game->latest != NULL) {
        forget_latest(game);
    }
}
