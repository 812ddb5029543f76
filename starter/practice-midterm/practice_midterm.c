// The practice mid-term exam. `make read LESSON=practice-midterm` has the
// questions.
#include "midterm.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>

#define FREE_MINUTES 30
#define HOUR_FEE 200
#define DAY_FEE 1500

int parking_fee(int minutes) {
    // TODO: question 1.
    return -1;
}

size_t longest_climb(const int heights[], size_t count, size_t *start) {
    // TODO: question 2.
    return 0;
}

void tidy_name(char name[]) {
    // TODO: question 3.
}

int ways_to_pay(const int coins[], size_t count, int price) {
    // TODO: question 4.
    return -1;
}

struct span *free_spans(const struct span booked[], size_t count,
                        size_t *found) {
    // TODO: question 5.
    return NULL;
}
