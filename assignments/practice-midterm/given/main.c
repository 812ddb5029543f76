// Reads questions such as `fee 61`, calls your function, and prints the result.
// Each array is exactly as large as it must be, so a step outside is caught.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "midterm.h"

#define MOST_ITEMS 2000
// Printed when your function did not store a result.
#define NOT_STORED 999999

static _Noreturn void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

static void *allocate(size_t bytes) {
    void *block = bytes == 0 ? NULL : malloc(bytes);
    if (block == NULL && bytes > 0) {
        give_up("There is no memory left.");
    }
    return block;
}

static int read_number(void) {
    int number = 0;
    if (scanf("%d", &number) != 1) {
        give_up("A whole number is missing.");
    }
    return number;
}

static size_t read_count(void) {
    int count = read_number();
    if (count < 0 || count > MOST_ITEMS) {
        give_up("That count is negative, or too large.");
    }
    return (size_t)count;
}

static int *read_numbers(size_t count) {
    int *numbers = allocate(count * sizeof(int));
    for (size_t i = 0; i < count; i++) {
        numbers[i] = read_number();
    }
    return numbers;
}

static void ask_climb(void) {
    size_t count = read_count();
    int *heights = read_numbers(count);
    size_t start = NOT_STORED;
    size_t length = longest_climb(heights, count, &start);
    printf("length %zu from index %zu\n", length, start);
    free(heights);
}

static void ask_name(void) {
    char line[MOST_ITEMS];
    if (fgets(line, sizeof line, stdin) == NULL) {
        give_up("The name is missing.");
    }
    char *open = strchr(line, '[');
    char *close = open == NULL ? NULL : strrchr(open, ']');
    if (close == NULL) {
        give_up("Put the name in brackets: name [ada]");
    }
    *close = '\0';
    size_t size = strlen(open + 1) + 1;
    char *name = allocate(size);
    memcpy(name, open + 1, size);
    tidy_name(name);
    printf("[%s]\n", name);
    free(name);
}

static void ask_pay(void) {
    int price = read_number();
    size_t count = read_count();
    int *coins = read_numbers(count);
    printf("%d\n", ways_to_pay(coins, count, price));
    free(coins);
}

static void ask_free(void) {
    size_t count = read_count();
    struct span *booked = allocate(count * sizeof(struct span));
    for (size_t i = 0; i < count; i++) {
        booked[i].from = read_number();
        booked[i].to = read_number();
    }
    size_t found = NOT_STORED;
    struct span *spans = free_spans(booked, count, &found);
    printf("%zu free:%s", found, spans == NULL ? " NULL" : "");
    for (size_t i = 0; spans != NULL && found != NOT_STORED && i < found; i++) {
        printf(" %d-%d", spans[i].from, spans[i].to);
    }
    printf("\n");
    free(spans);
    free(booked);
}

int main(void) {
    char word[16];
    while (scanf("%15s", word) == 1) {
        if (strcmp(word, "fee") == 0) {
            printf("%d\n", parking_fee(read_number()));
        } else if (strcmp(word, "climb") == 0) {
            ask_climb();
        } else if (strcmp(word, "name") == 0) {
            ask_name();
        } else if (strcmp(word, "pay") == 0) {
            ask_pay();
        } else if (strcmp(word, "free") == 0) {
            ask_free();
        } else {
            give_up("Begin a line with fee, climb, name, pay or free.");
        }
    }
    return 0;
}
