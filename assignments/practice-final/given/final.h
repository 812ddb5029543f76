// The practice final exam. Its README.md says what each function must do.
#ifndef FINAL_H
#define FINAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SEATS_IN_ROW 32
#define NO_ROOM (-1)

struct party {
    int people;
    struct party *next;
};

enum till_result {
    TILL_OK,
    TILL_MISSING,
    TILL_DAMAGED
};

int book_seats(uint32_t *row, int wanted);

bool parse_length(const char *text, int *minutes);

void best_to_front(void *items, size_t count, size_t size,
                   int (*compare)(const void *, const void *));

struct party *admit(struct party *first, int *seats);

enum till_result read_till(const char *path, long long *total, int *line);

#endif
