#include "support_moves.h"

#include <string.h>

#include "harness.h"

struct hanoi game_at(const char *position, int moves) {
    struct hanoi game = {.discs = discs_in(position), .moves = moves};
    for (int cell = 0; cell < MAX_ROWS * TOWERS; cell++) {
        game.world[cell / TOWERS][cell % TOWERS] = RUBBISH;
    }
    set_position(game.world, position);
    return game;
}

void expect_game(struct hanoi *game, const char *position, int moves) {
    expect_int("game->discs", game->discs, discs_in(position));
    expect_position(game->world, position);
    expect_int("game->moves", game->moves, moves);
}

const char *move_text(struct move move) {
    return text("{%d, %d}", move.from, move.to);
}

void expect_move(const char *what, struct move got, struct move expected) {
    expect_that(got.from == expected.from && got.to == expected.to, "%s should be %s, and is %s.",
                what, move_text(expected), move_text(got));
}

static bool is_tower(int tower) {
    return 0 <= tower && tower < TOWERS;
}

// Of all the discs on the two towers, only the smallest can cross between them.
const char *position_after(const char *position, struct move move) {
    if (!is_tower(move.from) || !is_tower(move.to) || move.from == move.to) {
        return NULL;
    }
    const int disc = (int)strcspn(position, text("%d%d", move.from, move.to));
    if (position[disc] != '0' + move.from) {
        return NULL;
    }
    return text("%.*s%d%s", disc, position, move.to, position + disc + 1);
}

struct move random_legal_move(const char *position) {
    struct move move;
    do {
        move.from = chance_between(0, TOWERS - 1);
        move.to = chance_between(0, TOWERS - 1);
    } while (position_after(position, move) == NULL);
    return move;
}
