// format: 1
// kind: predict
// step: 1
// title: Copied whole
//
// One member of this struct is an array. What does the program print?

#include <stdio.h>

struct player {
    int lives;
    int coins;
    int scores[2];
};

int main(void) {
    struct player now = {.lives = 3, .scores = {40, 15}};
    struct player saved = now;

    now.lives--;
    now.coins += 5;
    now.scores[0] = 0;
    printf("%d %d %d\n", now.lives, now.coins, now.scores[0]);
    printf("%d %d %d\n", saved.lives, saved.coins, saved.scores[0]);
    return 0;
}

// OUTPUT
// 2 5 0
// 3 0 40
// WHY
// `coins` was left out of the braces, so it began as 0. The = copied every
// member into `saved`, the array too, and nothing links the two structs
// afterwards. A bare array cannot be copied that way, but one inside a struct
// is.
