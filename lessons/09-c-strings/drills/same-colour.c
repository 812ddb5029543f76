// format: 1
// kind: fix
// step: 7
// title: The answer that is never right
//
// is_right should tell whether a quiz answer says the same as the true one. It
// turns down every answer. Repair it, so that the program prints
//     green: right
//     grey: wrong
//     greenish: wrong

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

bool is_right(const char answer[], const char truth[]) {
    // BEGIN GAP
    //| return answer == truth;
    return strcmp(answer, truth) == 0;
    // END GAP
}

void mark(const char answer[]) {
    char truth[] = "green";
    printf("%s: %s\n", answer, is_right(answer, truth) ? "right" : "wrong");
}

int main(void) {
    mark("green");
    mark("grey");
    mark("greenish");
    return 0;
}

// OUTPUT
// green: right
// grey: wrong
// greenish: wrong
// WHY
// == compares two addresses, and these strings lie in different places. strcmp
// compares what they say. It gives 0 for equal strings, so the test needs its
// == 0.
