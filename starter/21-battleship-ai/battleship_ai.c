// Lesson 21: a computer opponent. battleship_ai.h has the promises.
#include "battleship_ai.h"

#include "battleship_fleet.h"

// TODO: helpers that several strategies share can go here.

struct square aim_at_random(const struct chart *chart) {
    // TODO: return one of the unknown cells, at random.
    struct square nowhere = {-1, -1};
    return nowhere;
}

// TODO: a helper that finds the targets will serve two strategies.

struct square aim_near_hits(const struct chart *chart) {
    // TODO: return a target if there is one, or else a random cell.
    struct square nowhere = {-1, -1};
    return nowhere;
}

double mean_shots(enum strategy strategy, struct practice games[], int count) {
    // TODO: play every game to its end, and return the mean of their shots.
    return 0.0;
}

// TODO: a helper that finds the even cells can go here.

struct square aim_with_parity(const struct chart *chart) {
    // TODO: return a target, or else an even cell, or else any cell.
    struct square nowhere = {-1, -1};
    return nowhere;
}

// TODO: helpers that deal with a single berth can go here.

void weigh_cells(const struct chart *chart, int weights[][CHART_SIDE]) {
    // TODO: clear the weights, then add every berth of every ship afloat.
}

struct square aim_by_weight(const struct chart *chart) {
    // TODO: return the unknown cell with the greatest weight.
    struct square nowhere = {-1, -1};
    return nowhere;
}

struct square aim_using(enum strategy strategy, const struct chart *chart) {
    switch (strategy) {
    case STRATEGY_NEAR_HITS:
        return aim_near_hits(chart);
    case STRATEGY_PARITY:
        return aim_with_parity(chart);
    case STRATEGY_WEIGHT:
        return aim_by_weight(chart);
    default:
        return aim_at_random(chart);
    }
}
