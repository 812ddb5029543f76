// rand, giving the numbers that it gives on Linux, so that a seed means the same
// game and an example prints what its lesson says. Each number is the sum of
// those 3 and 31 before it; the first 31 come from the seed by multiplication.
#include <stdbool.h>
#include <stdint.h>

enum {
    LONG_LAG = 31,
    SHORT_LAG = 3,
    MULTIPLIER = 16807,
    WARMING_ROUNDS = 10,
};

static uint32_t recent[LONG_LAG];
static int oldest;
static bool is_seeded;

static int next_number(void) {
    recent[oldest] += recent[(oldest + LONG_LAG - SHORT_LAG) % LONG_LAG];
    const uint32_t number = recent[oldest];
    oldest = (oldest + 1) % LONG_LAG;
    return (int)(number >> 1);
}

void checked_srand(unsigned seed) {
    recent[0] = seed == 0 ? 1 : seed;
    for (int i = 1; i < LONG_LAG; i++) {
        const int64_t rest = (int64_t)MULTIPLIER * (int32_t)recent[i - 1] % INT32_MAX;
        recent[i] = (uint32_t)(rest < 0 ? rest + INT32_MAX : rest);
    }
    oldest = SHORT_LAG;
    is_seeded = true;
    for (int i = 0; i < WARMING_ROUNDS * LONG_LAG; i++) {
        next_number();
    }
}

int checked_rand(void) {
    if (!is_seeded) {
        checked_srand(1);
    }
    return next_number();
}
