// A program that is run by itself, in no test: the learner's main, or a game.
#include <unistd.h>

#include "common/calls.h"

int main(int count, char *words[]) {
    chdir("/work");
    calls_run_main(count, words);
}
