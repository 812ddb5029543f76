// Lesson 04 another way: single loops that decide what to print at each
// place, and functions that return only at their end.
#include "loops.h"

#include <stdbool.h>
#include <stdio.h>

void print_base(int width) {
    while (width > 0) {
        printf("*");
        width--;
    }
    printf("\n");
}

void print_disc(int size, int discs) {
    // The pole is at place 0.
    for (int place = -discs - 2; place <= discs + 2; place++) {
        if (place < -size || place > size) {
            printf(" ");
        } else if (size == 0) {
            printf("|");
        } else {
            printf("O");
        }
    }
}

long long moves_needed(int discs) {
    // The largest disc moves once, the next twice, the next four times...
    long long total = 0;
    long long moves_of_disc = 1;
    for (int size = discs; size >= 1; size--) {
        total += moves_of_disc;
        if (size > 1) {
            moves_of_disc *= 2;
        }
    }
    return total;
}

int gap(int a, int b) {
    return a > b ? a - b : b - a;
}

int steps_between(int from, int to) {
    return gap(from / 10, to / 10) + gap(from % 10, to % 10);
}

void print_sonar(int shot, int distance) {
    for (int square = 0; square < 100; square++) {
        if (steps_between(shot, square) == distance) {
            printf("%3d", square);
        } else {
            printf("  .");
        }
        if (square % 10 == 9) {
            printf("\n");
        }
    }
}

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
    int number = 0;
    bool done = false;
    do {
        printf("Your number (%d to %d): ", low, high);
        int found = scanf("%9d", &number);
        char rest = skip_line();
        if (found < 0 || (found == 0 && (rest == 'q' || rest == 'Q'))) {
            number = -1;
            done = true;
        } else if (found != 1 || rest != ' ' || number < low || number > high) {
            printf("That is not one of the choices.\n");
        } else {
            done = true;
        }
    } while (!done);
    return number;
}

int main(void) {
    printf("FIND THE SUBMARINE\n");
    printf("It hides in a sea of 10 by 10 squares, numbered 0 to 99.\n");
    printf("Choose a mission.\n");
    int mission = ask_number(1, 100);
    int submarine = (mission * 73 + 19) % 100;
    int shots = 4;
    bool has_left = mission == -1;
    bool has_won = false;

    while (shots > 0 && !has_left && !has_won) {
        printf("Shots left: %d\n", shots);
        int shot = ask_number(0, 99);
        if (shot == -1) {
            has_left = true;
        } else if (shot == submarine) {
            has_won = true;
        } else {
            int distance = steps_between(shot, submarine);
            printf("Miss. The sonar says %d.\n", distance);
            print_sonar(shot, distance);
            shots--;
        }
    }

    if (has_left) {
        printf("Goodbye.\n");
    } else if (has_won) {
        printf("Hit! You sank the submarine.\n");
    } else {
        printf("Out of shots. It was on square %d.\n", submarine);
    }
    return 0;
}
