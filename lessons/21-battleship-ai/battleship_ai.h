// Four ways for a computer to choose its next shot, and a way to measure them.
// The given files games/battleship/chart.h and practice.h have the types.
//
// A chart given to these functions has at least one unknown cell, and from 1 to
// CHART_SHIPS ships afloat, each of 2 to 5 cells. It may be one that no real
// game would reach. Every aim function returns an unknown cell. It goes by the
// chart alone, remembers nothing between calls and leaves the chart as it is.
//
// "At random" means that each candidate is equally likely. Use random_below or
// rand, and leave srand to whoever calls you.
//
// The tests also play 100 games with each strategy. One that keeps these rules
// will have a mean well within its limit:
//
//     aim_at_random     92 to 99 shots      aim_with_parity   at most 65
//     aim_near_hits     at most 73          aim_by_weight     at most 50
#ifndef BATTLESHIP_AI_H
#define BATTLESHIP_AI_H

#include "chart.h"
#include "practice.h"

#define HIT_FACTOR 20

enum strategy {
    STRATEGY_RANDOM,
    STRATEGY_NEAR_HITS,
    STRATEGY_PARITY,
    STRATEGY_WEIGHT
};

// Returns one of the unknown cells, at random.
struct square aim_at_random(const struct chart *chart);

// A *target* is an unknown cell directly above, below, left or right of a
// CHART_HIT. If there are targets, returns one: which one is up to you.
// Otherwise returns one of the unknown cells, at random.
struct square aim_near_hits(const struct chart *chart);

// If there are targets, returns any one of them. Otherwise returns one of the
// unknown cells whose row + column is even, at random. If there are none of
// those either, returns any unknown cell.
struct square aim_with_parity(const struct chart *chart);

// A *berth* is a place where a ship might lie: a line of as many cells as the
// ship is long, across or down, wholly on the board, with no CHART_MISS and no
// CHART_SUNK in it. A berth is worth 1, multiplied by HIT_FACTOR once for each
// CHART_HIT in it: 1, 20, 400 and so on.
//
// Sets the weight of each unknown cell to the total worth of the berths that
// cover it, taking each ship afloat in turn. (So with two ships of one length,
// their berths count twice.) Sets the weight of every other cell to 0.
// `weights` has CHART_SIDE rows, and may hold anything beforehand.
void weigh_cells(const struct chart *chart, int weights[][CHART_SIDE]);

// Returns the unknown cell with the greatest weight, even if that is 0. If
// several share it, returns any of them.
struct square aim_by_weight(const struct chart *chart);

// Calls the aim function for `strategy`. This one is written for you.
struct square aim_using(enum strategy strategy, const struct chart *chart);

// Plays each of `count` new games, where `count` is at least 1: fires where
// `strategy` aims until the game is won, and then no more. Leaves the finished
// games in the array, and returns the mean number of shots that they took.
double mean_shots(enum strategy strategy, struct practice games[], int count);

#endif
