// format: 1
// kind: write
// step: 5
// title: Refuse, or set up everything
//
// Write quiz_start. A quiz needs 1 to 20 questions: for any other number it
// returns false. Otherwise it puts *quiz in its first state, whatever it held
// before, and returns true. In that state player 0 is to answer, both scores
// are 0, and all the questions are left. The program should print
//     refused
//     refused
//     turn 0, scores 0 0, 20 left

#include <stdbool.h>
#include <stdio.h>

struct quiz {
    int turn;
    int scores[2];
    int questions_left;
};

static bool quiz_start(struct quiz *quiz, int questions) {
    // BEGIN GAP
    //| // TODO: check the rules, and then set every member.
    //| return false;
    if (questions < 1 || questions > 20) {
        return false;
    }
    struct quiz fresh = {.questions_left = questions};
    *quiz = fresh;
    return true;
    // END GAP
}

static void play_again(int questions) {
    struct quiz quiz = {1, {4, 6}, 0}; // as the last game left it
    if (quiz_start(&quiz, questions)) {
        printf("turn %d, scores %d %d, %d left\n", quiz.turn, quiz.scores[0],
               quiz.scores[1], quiz.questions_left);
    } else {
        printf("refused\n");
    }
}

int main(void) {
    play_again(0);
    play_again(21);
    play_again(20);
    return 0;
}

// OUTPUT
// refused
// refused
// turn 0, scores 0 0, 20 left
// WHY
// A machine's first state is all of its members, and any that you forget is
// left over from the last game. An initialiser that names one member makes the
// others 0, so it cannot forget any. battle_start has the same duty.
