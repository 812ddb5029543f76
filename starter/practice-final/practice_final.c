// The practice final exam. `make read LESSON=practice-final` has the questions.
#include "final.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MINUTES_IN_HOUR 60
#define MOST_LENGTH_DIGITS 3
#define MOST_SALE_DIGITS 9

int book_seats(uint32_t *row, int wanted) {
    // TODO: question 1.
    return NO_ROOM;
}

// Room for a helper, if you want one.

bool parse_length(const char *text, int *minutes) {
    // TODO: question 2.
    return false;
}

// Room for a helper, if you want one.

void best_to_front(void *items, size_t count, size_t size,
                   int (*compare)(const void *, const void *)) {
    // TODO: question 3.
}

struct party *admit(struct party *first, int *seats) {
    // TODO: question 4.
    return first;
}

// Room for helpers, if you want them.

enum till_result read_till(const char *path, long long *total, int *line) {
    // TODO: question 5.
    return TILL_MISSING;
}
