// format: 1
// kind: write
// step: 8
// title: Higher or lower
//
// Write a whole game. The secret number is 37. It reads whole numbers, with
// scanf and no prompt, and answers each wrong guess with Higher or Lower. After
// the right one it says how many guesses were made, and stops. For 50, 25 and
// 37:
//     Lower
//     Higher
//     Guesses: 3
// If the input ends first, its last line is Bye. Either way, main returns 0.

// BEGIN GAP
#include <stdio.h>

#define SECRET 37

int main(void) {
    int guesses = 0;
    int guess = 0;
    while (scanf("%d", &guess) == 1) {
        guesses++;
        if (guess == SECRET) {
            printf("Guesses: %d\n", guesses);
            return 0;
        }
        printf("%s\n", guess < SECRET ? "Higher" : "Lower");
    }
    printf("Bye\n");
    return 0;
}
// END GAP

// INPUT
// 50
// 25
// 37
// OUTPUT
// Lower
// Higher
// Guesses: 3
// INPUT
// 37
// 12
// OUTPUT
// Guesses: 1
// INPUT
// 36
// 38
// OUTPUT
// Higher
// Lower
// Bye
// WHY
// A game loop has two ways out: the game ends, or the player leaves. With the
// read as the loop's condition, the second cannot be forgotten. play_hanoi has
// the same two, at each of its questions.
