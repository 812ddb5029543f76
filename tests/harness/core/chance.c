// POSIX fixes the algorithm of nrand48, so a seed means the same everywhere.
#include "chance.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    STATE_WORDS = 3,
    WORD_BITS = 16,
    DRAW_BITS = 31,
    NAME_MULTIPLIER = 1000003
};

static unsigned short state[STATE_WORDS];

void chance_seed(long seed, const char *test_name) {
    uint64_t mixed = (uint64_t)seed;
    for (const char *letter = test_name; *letter != '\0'; letter++) {
        mixed = mixed * NAME_MULTIPLIER + (unsigned char)*letter;
    }
    for (int word = 0; word < STATE_WORDS; word++) {
        state[word] = (unsigned short)(mixed >> (word * WORD_BITS));
    }
}

int chance_between(int low, int high) {
    const uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    // Scaling uses the draw's high bits, which are the more random ones.
    return (int)(low + (int64_t)((uint64_t)nrand48(state) * span >> DRAW_BITS));
}

bool chance_one_in(int count) {
    return chance_between(1, count) == 1;
}

void chance_shuffle(int values[], size_t count) {
    for (size_t left = count; left > 1; left--) {
        const int chosen = chance_between(0, (int)left - 1);
        const int last = values[left - 1];
        values[left - 1] = values[chosen];
        values[chosen] = last;
    }
}
