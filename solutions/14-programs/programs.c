// Lesson 14: whole programs. programs.h says what the program must do.
#include "programs.h"

// BEGIN GAP usage fleet room bad_arguments
//| // TODO: write the whole program: its includes, its helpers and its main.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "numbers.h"
#include "text_input.h"

static const char USAGE[] = "usage: shipyard fleet SHIPS...\n"
                            "       shipyard room SHIPS ROWS COLUMNS\n";

// Stores the number in *value, or says on stderr why it will not do.
static bool read_number(const char word[], int low, int high, int *value) {
    if (parse_int(word, value) && *value >= low && *value <= high) {
        return true;
    }
    fprintf(stderr, "shipyard: \"%s\" is not a number", word);
    fprintf(stderr, " from %d to %d\n", low, high);
    return false;
}

static void print_fleet(int ships) {
    int each_way = destroyers_each_way(ships);
    printf("ships %d: across %d, down %d, ", ships, each_way, each_way);
    printf("submarines %d\n", submarines_in_fleet(ships));
}

static int cells_of_fleet(int ships) {
    int destroyers = 2 * destroyers_each_way(ships);
    return 2 * destroyers + submarines_in_fleet(ships);
}

// Each command is given the words after its name, and returns the exit status.
static int run_fleet(char *words[], int count) {
    // A mistake must leave stdout empty, so check them all before printing.
    int ships;
    for (int i = 0; i < count; i++) {
        if (!read_number(words[i], 0, MOST_SHIPS, &ships)) {
            return STATUS_MISUSE;
        }
    }
    for (int i = 0; i < count; i++) {
        parse_int(words[i], &ships);
        print_fleet(ships);
    }
    return EXIT_SUCCESS;
}

static int run_room(char *words[]) {
    int ships;
    int rows;
    int columns;
    if (!read_number(words[0], 0, MOST_SHIPS, &ships) ||
        !read_number(words[1], 1, LONGEST_SIDE, &rows) ||
        !read_number(words[2], 1, LONGEST_SIDE, &columns)) {
        return STATUS_MISUSE;
    }
    int needed = cells_of_fleet(ships);
    int available = rows * columns;
    printf("cells needed %d, available %d\n", needed, available);
    return needed > available ? STATUS_NO_ROOM : EXIT_SUCCESS;
}

int main(int argc, char *argv[]) {
    // The count is tested first, because argv[1] may not be there.
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        printf("%s", USAGE);
        return EXIT_SUCCESS;
    }
    if (argc >= 3 && strcmp(argv[1], "fleet") == 0) {
        return run_fleet(argv + 2, argc - 2);
    }
    if (argc == 5 && strcmp(argv[1], "room") == 0) {
        return run_room(argv + 2);
    }
    fprintf(stderr, "%s", USAGE);
    return STATUS_MISUSE;
}
// END GAP
