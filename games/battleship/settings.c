// The default rules, and the reasons for refusing others.
#include "settings.h"

#include <stdio.h>

enum {
    CLASSIC_SIDE = 5,
    STANDARD_SIDE = 10,
    DEFAULT_SHIPS = 5,
    DEFAULT_SHOTS = 10
};

static int or_default(int number, int fallback) {
    return number == NOT_SET ? fallback : number;
}

static bool has_classic_flag(const struct rules *rules) {
    return rules->rows != NOT_SET || rules->columns != NOT_SET ||
           rules->ships != NOT_SET || rules->shots != NOT_SET ||
           rules->free_hits;
}

bool settings_complete(struct rules *rules) {
    if (rules->standard && has_classic_flag(rules)) {
        fprintf(stderr, "The standard rules fix the board, the ships and the "
                        "shots. Leave out\n--rows, --columns, --ships, --shots "
                        "and --free-hits.\n");
        return false;
    }
    int side = rules->standard ? STANDARD_SIDE : CLASSIC_SIDE;
    rules->rows = or_default(rules->rows, side);
    rules->columns = or_default(rules->columns, side);
    rules->ships = or_default(rules->ships, DEFAULT_SHIPS);
    rules->shots = or_default(rules->shots, DEFAULT_SHOTS);

    // A trial game, so that a refusal comes before the menu does.
    struct battle trial;
    if (!settings_start(&trial, rules)) {
        return false;
    }
    battle_free(&trial);
    return true;
}

bool settings_start(struct battle *battle, const struct rules *rules) {
    struct fleet fleet = rules_fleet(rules);
    switch (battle_start(battle, rules)) {
    case START_OK:
        return true;
    case START_NO_MEMORY:
        fprintf(stderr, "There is not enough memory for the boards.\n");
        break;
    case START_NO_ROOM:
        fprintf(stderr, "%d ships do not fit on a board of %d by %d.\n",
                rules->ships, rules->rows, rules->columns);
        break;
    case START_UNWINNABLE:
        fprintf(stderr,
                "Nobody could win: the ships cover %d cells, and the shot "
                "limit is %d.\nTry more --shots, fewer --ships, or "
                "--free-hits.\n",
                fleet_cells(&fleet), rules->shots);
        break;
    }
    return false;
}
