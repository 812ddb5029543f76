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
    // BEGIN GAP fee
    //| // TODO: question 1.
    //| return -1;
    if (minutes <= FREE_MINUTES) {
        return 0;
    }
    int rest = minutes % MINUTES_IN_DAY;
    int hours_begun = (rest + MINUTES_IN_HOUR - 1) / MINUTES_IN_HOUR;
    int rest_fee = hours_begun * HOUR_FEE;
    if (rest_fee > DAY_FEE) {
        rest_fee = DAY_FEE;
    }
    return minutes / MINUTES_IN_DAY * DAY_FEE + rest_fee;
    // END GAP
}

size_t longest_climb(const int heights[], size_t count, size_t *start) {
    // BEGIN GAP climb
    //| // TODO: question 2.
    //| return 0;
    size_t longest = 0;
    size_t foot = 0; // Where the present climb began.
    *start = 0;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && heights[i] <= heights[i - 1]) {
            foot = i;
        }
        size_t length = i - foot + 1;
        if (length > longest) {
            longest = length;
            *start = foot;
        }
    }
    return longest;
    // END GAP
}

void tidy_name(char name[]) {
    // BEGIN GAP name
    //| // TODO: question 3.
    // Writing never overtakes reading, so one array serves for both.
    size_t written = 0;
    bool is_in_word = false;
    for (size_t i = 0; name[i] != '\0'; i++) {
        unsigned char character = (unsigned char)name[i];
        if (character == ' ') {
            is_in_word = false;
            continue;
        }
        if (!is_in_word && written > 0) {
            name[written] = ' ';
            written++;
        }
        name[written] =
            (char)(is_in_word ? tolower(character) : toupper(character));
        written++;
        is_in_word = true;
    }
    name[written] = '\0';
    // END GAP
}

int ways_to_pay(const int coins[], size_t count, int price) {
    // BEGIN GAP pay
    //| // TODO: question 4.
    //| return -1;
    if (count == 0) {
        return price == 0 ? 1 : 0;
    }
    int without_last = ways_to_pay(coins, count - 1, price);
    int with_last = ways_to_pay(coins, count - 1, price - coins[count - 1]);
    return without_last + with_last;
    // END GAP
}

struct span *free_spans(const struct span booked[], size_t count,
                        size_t *found) {
    // BEGIN GAP free
    //| // TODO: question 5.
    //| return NULL;
    *found = 0;
    // There may be free time before each booking, and after the last.
    size_t most = count + 1;
    struct span *spans = malloc(most * sizeof(struct span));
    if (spans == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < most; i++) {
        int from = i == 0 ? 0 : booked[i - 1].to;
        int to = i == count ? MINUTES_IN_DAY : booked[i].from;
        if (from < to) {
            spans[*found].from = from;
            spans[*found].to = to;
            (*found)++;
        }
    }
    if (*found == 0) {
        free(spans);
        return NULL;
    }
    return spans;
    // END GAP
}
