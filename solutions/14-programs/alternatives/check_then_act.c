// Lesson 14 another way: check the whole command line first, then act on it.
#include "programs.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "numbers.h"
#include "text_input.h"

#define USAGE_FLEET "usage: shipyard fleet SHIPS...\n"
#define USAGE_ROOM "       shipyard room SHIPS ROWS COLUMNS\n"

enum command {
    COMMAND_NONE,
    COMMAND_HELP,
    COMMAND_FLEET,
    COMMAND_ROOM
};

static enum command command_of(int argc, char *argv[]) {
    if (argc < 2) {
        return COMMAND_NONE;
    }
    if (strcmp(argv[1], "fleet") == 0) {
        return argc > 2 ? COMMAND_FLEET : COMMAND_NONE;
    }
    if (strcmp(argv[1], "room") == 0) {
        return argc == 5 ? COMMAND_ROOM : COMMAND_NONE;
    }
    if (strcmp(argv[1], "--help") == 0) {
        return argc == 2 ? COMMAND_HELP : COMMAND_NONE;
    }
    return COMMAND_NONE;
}

// A word that is no number gives -1, which is outside every range.
static int number_in(const char word[]) {
    int number = -1;
    parse_int(word, &number);
    return number;
}

static bool check_numbers(enum command command, int argc, char *argv[]) {
    for (int i = 2; i < argc; i++) {
        bool is_side = command == COMMAND_ROOM && i > 2;
        int low = is_side ? 1 : 0;
        int high = is_side ? LONGEST_SIDE : MOST_SHIPS;
        int number = number_in(argv[i]);
        if (number < low || number > high) {
            fprintf(stderr, "shipyard: \"%s\" is not a number", argv[i]);
            fprintf(stderr, " from %d to %d\n", low, high);
            return false;
        }
    }
    return true;
}

static void print_fleet(int ships) {
    int each_way = destroyers_each_way(ships);
    printf("ships %d: across %d, down %d, ", ships, each_way, each_way);
    printf("submarines %d\n", ships - 2 * each_way);
}

static int report_room(int ships, int available) {
    int needed = ships + 2 * destroyers_each_way(ships);
    printf("cells needed %d, available %d\n", needed, available);
    return needed <= available ? EXIT_SUCCESS : STATUS_NO_ROOM;
}

int main(int argc, char *argv[]) {
    enum command command = command_of(argc, argv);
    if (command == COMMAND_NONE) {
        fprintf(stderr, "%s%s", USAGE_FLEET, USAGE_ROOM);
        return STATUS_MISUSE;
    }
    if (!check_numbers(command, argc, argv)) {
        return STATUS_MISUSE;
    }

    if (command == COMMAND_ROOM) {
        int available = number_in(argv[3]) * number_in(argv[4]);
        return report_room(number_in(argv[2]), available);
    }
    if (command == COMMAND_HELP) {
        printf("%s%s", USAGE_FLEET, USAGE_ROOM);
    }
    for (int i = 2; i < argc; i++) {
        print_fleet(number_in(argv[i]));
    }
    return EXIT_SUCCESS;
}
