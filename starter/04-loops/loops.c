// Lesson 04: loops. What each function must do is written in
// lessons/04-loops/loops.h.
#include "loops.h"

#include <stdbool.h>
#include <stdio.h>

void print_base(int width) {
    // TODO: print `width` stars, and then a newline.
}

// TODO (if you like): a helper for print_disc can go here.

void print_disc(int size, int discs) {
    // TODO: print spaces, then the disc or the pole, then spaces again.
}

long long moves_needed(int discs) {
    // TODO: start from no moves. For each disc, double and add one.
    return -1;
}

// Written for you: the distance between two squares of the sea.
int steps_between(int from, int to) {
    int rows = from / 10 - to / 10;
    int columns = from % 10 - to % 10;
    if (rows < 0) {
        rows = -rows;
    }
    if (columns < 0) {
        columns = -columns;
    }
    return rows + columns;
}

void print_sonar(int shot, int distance) {
    // TODO: print 10 rows of 10 squares, each as its number or a dot.
}

// Written for you: reads and throws away the rest of the line of input.
// Returns the first character of it that was not a space, or a space if
// there was no such character.
char skip_line(void) {
    char first = ' ';
    char next = ' ';
    while (scanf("%c", &next) == 1 && next != '\n') {
        if (first == ' ') {
            first = next;
        }
    }
    return first;
}

int ask_number(int low, int high) {
    // TODO: ask until the answer is good, or the player leaves.
    return -1;
}

int main(void) {
    printf("FIND THE SUBMARINE\n");
    printf("It hides in a sea of 10 by 10 squares, numbered 0 to 99.\n");
    printf("Choose a mission.\n");
    // TODO: ask for the mission, and work out where the submarine hides.
    // TODO: let the player shoot, up to four times.
    // TODO: if every shot missed, say where it was.
    return 0;
}
