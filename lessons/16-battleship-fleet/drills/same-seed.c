// format: 1
// kind: predict
// step: 2
// title: The same luck twice
//
// You cannot know which numbers rand gives, and do not need to. Take it that
// two different places in a sequence hold different numbers. What does this
// print?

#include <stdio.h>
#include <stdlib.h>

static void compare(int one, int other) {
    printf("%s\n", one == other ? "same" : "different");
}

int main(void) {
    srand(5);
    int first = rand();
    int second = rand();
    srand(5);
    int third = rand();
    int fourth = rand();
    srand(5);
    int fifth = rand();

    compare(first, second);
    compare(first, third);
    compare(second, fourth);
    compare(fourth, fifth);
    compare(third, fifth);
    return 0;
}

// OUTPUT
// different
// same
// same
// different
// same
// WHY
// Each srand(5) goes back to the start of one sequence, and each rand takes a
// step along it. So a program that seeds before every call gets the first
// number over and over. Seed once.
