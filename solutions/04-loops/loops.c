// Lesson 04: loops. What each function must do is written in
// lessons/04-loops/loops.h.
#include "loops.h"

#include <stdbool.h>
#include <stdio.h>

void print_base(int width) {
    // BEGIN GAP print_base
    //| // TODO: print `width` stars, and then a newline.
    for (int i = 0; i < width; i++) {
        printf("*");
    }
    printf("\n");
    // END GAP
}

// BEGIN GAP print_disc
//| // TODO (if you like): a helper for print_disc can go here.
void print_many(char symbol, int count) {
    for (int i = 0; i < count; i++) {
        printf("%c", symbol);
    }
}
// END GAP

void print_disc(int size, int discs) {
    // BEGIN GAP print_disc
    //| // TODO: print spaces, then the disc or the pole, then spaces again.
    int margin = discs + 2 - size;
    print_many(' ', margin);
    if (size == 0) {
        printf("|");
    } else {
        print_many('O', 2 * size + 1);
    }
    print_many(' ', margin);
    // END GAP
}

long long moves_needed(int discs) {
    // BEGIN GAP moves_needed
    //| // TODO: start from no moves. For each disc, double and add one.
    //| return -1;
    long long moves = 0;
    for (int i = 0; i < discs; i++) {
        moves = 2 * moves + 1;
    }
    return moves;
    // END GAP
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
    // BEGIN GAP print_sonar
    //| // TODO: print 10 rows of 10 squares, each as its number or a dot.
    for (int row = 0; row < 10; row++) {
        for (int column = 0; column < 10; column++) {
            int square = 10 * row + column;
            if (steps_between(shot, square) == distance) {
                printf("%3d", square);
            } else {
                printf("  .");
            }
        }
        printf("\n");
    }
    // END GAP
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
    // BEGIN GAP ask_number
    //| // TODO: ask until the answer is good, or the player leaves.
    //| return -1;
    while (true) {
        printf("Your number (%d to %d): ", low, high);
        int number = 0;
        int found = scanf("%9d", &number);
        char rest = skip_line();
        if (found < 0 || rest == 'q' || rest == 'Q') {
            return -1;
        }
        if (found == 1 && rest == ' ' && number >= low && number <= high) {
            return number;
        }
        printf("That is not one of the choices.\n");
    }
    // END GAP
}

int main(void) {
    printf("FIND THE SUBMARINE\n");
    printf("It hides in a sea of 10 by 10 squares, numbered 0 to 99.\n");
    printf("Choose a mission.\n");
    // BEGIN GAP submarine
    //| // TODO: ask for the mission, and work out where the submarine hides.
    //| // TODO: let the player shoot, up to four times.
    //| // TODO: if every shot missed, say where it was.
    int mission = ask_number(1, 100);
    if (mission == -1) {
        printf("Goodbye.\n");
        return 0;
    }
    int submarine = (mission * 73 + 19) % 100;

    for (int shots = 4; shots > 0; shots--) {
        printf("Shots left: %d\n", shots);
        int shot = ask_number(0, 99);
        if (shot == -1) {
            printf("Goodbye.\n");
            return 0;
        }
        if (shot == submarine) {
            printf("Hit! You sank the submarine.\n");
            return 0;
        }
        int distance = steps_between(shot, submarine);
        printf("Miss. The sonar says %d.\n", distance);
        print_sonar(shot, distance);
    }
    printf("Out of shots. It was on square %d.\n", submarine);
    // END GAP
    return 0;
}
