// format: 1
// kind: predict
// step: 9
// title: One name, three boxes
//
// Each `int score` makes a new box. Work out which box every line uses. What
// does this print?

#include <stdio.h>

void add_bonus(int score) {
    score = score + 100;
}

int main(void) {
    int score = 1;
    {
        score = score + 1;
        int score = 50;
        score = score + 1;
        printf("%d\n", score);
    }
    add_bonus(score);
    printf("%d\n", score);
    return 0;
}

// OUTPUT
// 51
// 2
// WHY
// The inner `score` hides the outer one from its declaration to its closing
// brace. The line above that declaration still means the outer box, which
// becomes 2. `add_bonus` changes only its own copy.
