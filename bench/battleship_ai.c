// Plays the same 10,000 standard fleets against each strategy of lesson 21, and
// prints the mean number of shots. Fails if the best is over its limit.
//
// practice_new draws the fleets. It starts the whole fleet again after any
// collision, so every legal fleet is equally likely. Random fire is a check on
// the method: its true mean is 17 * 101 / 18, or 95.39.
#include <stdio.h>
#include <stdlib.h>

#include "battleship_ai.h"

#define GAMES 10000
#define SEED 1U
#define BEST_LEVEL_LIMIT 45.5

static double measure(const char *name, enum strategy strategy) {
    static struct practice games[GAMES];
    srand(SEED);
    for (int i = 0; i < GAMES; i++) {
        games[i] = practice_new();
    }
    const double mean = mean_shots(strategy, games, GAMES);
    printf("%-30s %.2f\n", name, mean);
    return mean;
}

int main(void) {
    printf("Mean shots to sink a standard fleet, over %d games\n", GAMES);
    measure("random fire", STRATEGY_RANDOM);
    measure("level 1, hunt and target", STRATEGY_NEAR_HITS);
    measure("level 2, parity", STRATEGY_PARITY);
    const double best = measure("level 3, probability density", STRATEGY_WEIGHT);
    if (best > BEST_LEVEL_LIMIT) {
        fprintf(stderr, "Level 3 is over its limit of %.1f.\n", BEST_LEVEL_LIMIT);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
