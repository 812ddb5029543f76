// Reads questions such as `seats 5 2`, calls your function, and prints the
// result. Each array is exactly as large as it must be, so a step outside is
// caught.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "final.h"

#define MOST_ITEMS 2000

struct film {
    char title[MOST_ITEMS + 1];
    // The title's length again, to show a film that was only partly moved.
    size_t length;
};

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

static void ask_seats(void) {
    uint32_t row = 0;
    if (scanf("%" SCNx32, &row) != 1) {
        give_up("The row is missing.");
    }
    int seat = book_seats(&row, read_number());
    printf("seat %d, row %08" PRIx32 "\n", seat, row);
}

static void ask_length(void) {
    char line[MOST_ITEMS];
    if (fgets(line, sizeof line, stdin) == NULL) {
        give_up("The length is missing.");
    }
    char *open = strchr(line, '[');
    char *close = open == NULL ? NULL : strrchr(open, ']');
    if (close == NULL) {
        give_up("Put the length in brackets: length [2h]");
    }
    *close = '\0';
    size_t size = strlen(open + 1) + 1;
    char *text = allocate(size);
    memcpy(text, open + 1, size);
    int minutes = -1;
    bool is_length = parse_length(text, &minutes);
    printf("%s, minutes %d\n", is_length ? "true" : "false", minutes);
    free(text);
}

static int compare_numbers(const void *left, const void *right) {
    const int *first = left;
    const int *second = right;
    return (*first > *second) - (*first < *second);
}

static void ask_best_number(void) {
    size_t count = read_count();
    int *numbers = read_numbers(count);
    best_to_front(numbers, count, sizeof(int), compare_numbers);
    printf("[");
    for (size_t i = 0; i < count; i++) {
        printf(" %d", numbers[i]);
    }
    printf(" ]\n");
    free(numbers);
}

static int compare_films(const void *left, const void *right) {
    const struct film *first = left;
    const struct film *second = right;
    return (int)strlen(first->title) - (int)strlen(second->title);
}

static void ask_best_title(void) {
    size_t count = read_count();
    struct film *films = allocate(count * sizeof(struct film));
    for (size_t i = 0; i < count; i++) {
        films[i] = (struct film){0};
        if (scanf("%2000s", films[i].title) != 1) {
            give_up("A title is missing.");
        }
        films[i].length = strlen(films[i].title);
    }
    best_to_front(films, count, sizeof(struct film), compare_films);
    printf("[");
    for (size_t i = 0; i < count; i++) {
        bool is_whole = films[i].length == strlen(films[i].title);
        printf(" %s%s", films[i].title, is_whole ? "" : "(partly moved)");
    }
    printf(" ]\n");
    free(films);
}

static void ask_queue(void) {
    int seats = read_number();
    struct party *first = NULL;
    struct party **end = &first;
    for (size_t left = read_count(); left > 0; left--) {
        *end = allocate(sizeof(struct party));
        **end = (struct party){read_number(), NULL};
        end = &(*end)->next;
    }
    first = admit(first, &seats);
    printf("seats %d, waiting:", seats);
    while (first != NULL) {
        struct party *next = first->next;
        printf(" %d", first->people);
        free(first);
        first = next;
    }
    printf("\n");
}

static void ask_till(void) {
    char path[256];
    if (scanf("%255s", path) != 1) {
        give_up("The file's name is missing.");
    }
    long long total = -1;
    int line = -1;
    enum till_result result = read_till(path, &total, &line);
    const char *name = "no till_result";
    if (result == TILL_OK) {
        name = "ok";
    } else if (result == TILL_MISSING) {
        name = "missing";
    } else if (result == TILL_DAMAGED) {
        name = "damaged";
    }
    printf("%s, total %lld, line %d\n", name, total, line);
}

int main(void) {
    char word[16];
    while (scanf("%15s", word) == 1) {
        if (strcmp(word, "seats") == 0) {
            ask_seats();
        } else if (strcmp(word, "length") == 0) {
            ask_length();
        } else if (strcmp(word, "best-number") == 0) {
            ask_best_number();
        } else if (strcmp(word, "best-title") == 0) {
            ask_best_title();
        } else if (strcmp(word, "queue") == 0) {
            ask_queue();
        } else if (strcmp(word, "till") == 0) {
            ask_till();
        } else {
            give_up(
                "Begin a line with seats, length, best-number, best-title, queue or till.");
        }
    }
    return 0;
}
