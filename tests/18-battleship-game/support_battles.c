#include "support_battles.h"

#include "harness.h"

static const char *const PHASES[] = {"PHASE_PLAYING", "PHASE_ALL_SUNK", "PHASE_OUT_OF_SHOTS"};

void expect_player(const struct battle *got, const struct battle *expected, int i) {
    const struct player *player = &got->players[i];
    const struct player *model = &expected->players[i];
    expect_int(text("players[%d].hits", i), player->hits, model->hits);
    expect_int(text("players[%d].misses", i), player->misses, model->misses);
    expect_int(text("players[%d].shots_left", i), player->shots_left, model->shots_left);
    expect_int(text("players[%d].computer_level", i), player->computer_level,
               model->computer_level);
}

void expect_state(const struct battle *got, const struct battle *expected) {
    expect_int("rules.rows", got->rules.rows, expected->rules.rows);
    expect_int("rules.columns", got->rules.columns, expected->rules.columns);
    expect_int("rules.ships", got->rules.ships, expected->rules.ships);
    expect_int("rules.shots", got->rules.shots, expected->rules.shots);
    expect_bool("rules.free_hits", got->rules.free_hits, expected->rules.free_hits);
    expect_bool("rules.standard", got->rules.standard, expected->rules.standard);
    expect_player(got, expected, 0);
    expect_player(got, expected, 1);
    expect_enum("phase", (int)got->phase, (int)expected->phase, PHASES, COUNT(PHASES));
    expect_int("turn", got->turn, expected->turn);
}
