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
    // BEGIN GAP seats
    //| // TODO: question 1.
    //| return NO_ROOM;
    // Not (1 << wanted) - 1, which is undefined for a whole row.
    uint32_t block = 0xFFFFFFFFU >> (SEATS_IN_ROW - wanted);
    for (int seat = 0; seat + wanted <= SEATS_IN_ROW; seat++) {
        if ((*row & (block << seat)) == 0) {
            *row |= block << seat;
            return seat;
        }
    }
    return NO_ROOM;
    // END GAP
}

// BEGIN GAP length
//| // Room for a helper, if you want one.
// Reads a number and its unit. Returns how many characters that took, or 0,
// with nothing stored, if they are not there.
static int read_part(const char *text, char unit, int *number) {
    int digits = 0;
    int value = 0;
    while (digits < MOST_LENGTH_DIGITS &&
           isdigit((unsigned char)text[digits])) {
        value = value * 10 + (text[digits] - '0');
        digits++;
    }
    if (digits == 0 || text[digits] != unit) {
        return 0;
    }
    *number = value;
    return digits + 1;
}
// END GAP

bool parse_length(const char *text, int *minutes) {
    // BEGIN GAP length
    //| // TODO: question 2.
    //| return false;
    int hours = 0;
    int rest = 0;
    int used = read_part(text, 'h', &hours);
    bool has_hours = used > 0;
    used += read_part(text + used, 'm', &rest);
    if (used == 0 || text[used] != '\0' ||
        (has_hours && rest >= MINUTES_IN_HOUR)) {
        return false;
    }
    *minutes = hours * MINUTES_IN_HOUR + rest;
    return true;
    // END GAP
}

// BEGIN GAP best
//| // Room for a helper, if you want one.
static void swap_bytes(unsigned char *left, unsigned char *right, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char spare = left[i];
        left[i] = right[i];
        right[i] = spare;
    }
}
// END GAP

void best_to_front(void *items, size_t count, size_t size,
                   int (*compare)(const void *, const void *)) {
    // BEGIN GAP best
    //| // TODO: question 3.
    unsigned char *bytes = items;
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        if (compare(bytes + i * size, bytes + best * size) > 0) {
            best = i;
        }
    }
    // Swapping neighbours keeps the order, and needs no room for an element.
    for (size_t i = best; i > 0; i--) {
        swap_bytes(bytes + (i - 1) * size, bytes + i * size, size);
    }
    // END GAP
}

struct party *admit(struct party *first, int *seats) {
    // BEGIN GAP queue
    //| // TODO: question 4.
    //| return first;
    // A stand-in at the front, so that the first party is no special case.
    struct party front = {.next = first};
    struct party *kept = &front;
    while (kept->next != NULL) {
        struct party *party = kept->next;
        if (party->people <= *seats) {
            *seats -= party->people;
            kept->next = party->next;
            free(party);
        } else {
            kept = party;
        }
    }
    return front.next;
    // END GAP
}

// BEGIN GAP till
//| // Room for helpers, if you want them.
// Reads the line whose first character, already read, is `next`. Returns false
// if it is not a sale.
static bool read_sale(FILE *file, int next, int *cents) {
    int digits = 0;
    *cents = 0;
    while (digits < MOST_SALE_DIGITS && isdigit(next)) {
        *cents = *cents * 10 + (next - '0');
        digits++;
        next = fgetc(file);
    }
    return digits > 0 && (next == '\n' || next == EOF);
}

static enum till_result add_sales(FILE *file, long long *total, int *line) {
    long long sum = 0;
    int first = fgetc(file);
    for (int number = 1; first != EOF; number++) {
        int cents;
        if (!read_sale(file, first, &cents)) {
            *line = number;
            return TILL_DAMAGED;
        }
        sum += cents;
        first = fgetc(file);
    }
    *total = sum;
    return TILL_OK;
}
// END GAP

enum till_result read_till(const char *path, long long *total, int *line) {
    // BEGIN GAP till
    //| // TODO: question 5.
    //| return TILL_MISSING;
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return TILL_MISSING;
    }
    enum till_result result = add_sales(file, total, line);
    fclose(file);
    return result;
    // END GAP
}
