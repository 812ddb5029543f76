// The practice mid-term exam. Its README.md says what each function must do.
#ifndef MIDTERM_H
#define MIDTERM_H

#include <stddef.h>

#define MINUTES_IN_HOUR 60
#define MINUTES_IN_DAY 1440

struct span {
    int from;
    int to;
};

int parking_fee(int minutes);

size_t longest_climb(const int heights[], size_t count, size_t *start);

void tidy_name(char name[]);

int ways_to_pay(const int coins[], size_t count, int price);

struct span *free_spans(const struct span booked[], size_t count,
                        size_t *found);

#endif
