// format: 1
// kind: order
// step: 3
// title: Double letters
//
// count_doubles counts the places where a character is the same as the next
// one. The program should print
//     3 0 0

#include <stdio.h>

int count_doubles(const char text[]) {
    // BEGIN GAP
    //| for (size_t i = 0; text[i] != '0'; i++) {
    int doubles = 0;
    for (size_t i = 0; text[i] != '\0'; i++) {
        if (text[i] == text[i + 1]) {
            doubles++;
        }
    }
    return doubles;
    // END GAP
}

int main(void) {
    printf("%d %d %d\n", count_doubles("bookkeeper"), count_doubles("tower"),
           count_doubles(""));
    return 0;
}

// OUTPUT
// 3 0 0
// WHY
// The loop must stop at '\0', whose code is 0. '0' is a digit with the code 48,
// and a loop that waits for one runs off the end of the array. Looking at
// text[i + 1] is safe here, because after the last letter there is always the
// terminator.
