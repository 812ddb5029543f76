// format: 1
// kind: fix
// step: 2
// title: The wrong runner-up
//
// runner_up should return the second highest of some scores, which are all
// different and above 0. The program should print
//     7 7 7
// Only the first is right. Before you change anything, guess when `second`
// first goes wrong, and test your guess.

#include <stdio.h>

#define PLAYERS 4

static int runner_up(const int scores[]) {
    int best = 0;
    int second = 0;
    for (int i = 0; i < PLAYERS; i++) {
        if (scores[i] > best) {
            // BEGIN GAP
            //| best = scores[i];
            second = best;
            best = scores[i];
            // END GAP
        } else if (scores[i] > second) {
            second = scores[i];
        }
    }
    return second;
}

int main(void) {
    const int monday[PLAYERS] = {9, 4, 7, 2};
    const int tuesday[PLAYERS] = {4, 7, 9, 2};
    const int friday[PLAYERS] = {2, 4, 7, 9};
    printf("%d %d %d\n", runner_up(monday), runner_up(tuesday),
           runner_up(friday));
    return 0;
}

// OUTPUT
// 7 7 7
// WHY
// The scores are the same each day, so the order must be the clue: it fails
// when the winner comes after the runner-up. A leader who is overtaken has to
// move down to second place, and no line did that. A watchpoint on `second`
// shows it standing still while `best` changes.
