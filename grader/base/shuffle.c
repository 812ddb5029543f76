#include "base/shuffle.h"

enum {
    MOST_SHUFFLES = 20 // items that are all alike have no other order
};

// A linear congruential generator of our own, because rand differs from one C
// library to the next. Its high bits are the random ones.
static uint32_t next_number(uint32_t *state) {
    static const uint32_t MULTIPLIER = 1664525;
    static const uint32_t INCREMENT = 1013904223;
    static const int LOW_BITS = 16;
    *state = *state * MULTIPLIER + INCREMENT;
    return *state >> LOW_BITS;
}

uint32_t shuffle_seed(const char *name) {
    uint32_t state = 0;
    for (; *name != '\0'; name++) {
        state += (unsigned char)*name;
        next_number(&state);
    }
    return state;
}

size_t shuffle_pick(uint32_t *state, size_t count) {
    return next_number(state) % count;
}

void strings_shuffle(struct strings items, uint32_t *state) {
    const char *order = strings_join(items, "\n");
    for (int i = 0; i < MOST_SHUFFLES && text_equal(strings_join(items, "\n"), order); i++) {
        for (size_t left = items.count; left > 1; left--) {
            const size_t chosen = shuffle_pick(state, left);
            const char *spare = items.items[left - 1];
            items.items[left - 1] = items.items[chosen];
            items.items[chosen] = spare;
        }
    }
}
