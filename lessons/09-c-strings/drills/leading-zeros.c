// format: 1
// kind: write
// step: 5
// title: Zeros in front
//
// Write drop_zeros, which removes the zeros from the front of a string of
// digits, and moves the rest to the start of the array. The string always has a
// digit that is not 0. The program should print
//     7 1050 42

#include <stdio.h>

void drop_zeros(char text[]) {
    // BEGIN GAP
    //| // TODO: find the first digit to keep, and copy from there on.
    size_t from = 0;
    while (text[from] == '0') {
        from++;
    }
    size_t to = 0;
    while (text[from] != '\0') {
        text[to] = text[from];
        to++;
        from++;
    }
    text[to] = '\0';
    // END GAP
}

int main(void) {
    char agent[] = "007";
    char meter[] = "01050";
    char house[] = "42";
    drop_zeros(agent);
    drop_zeros(meter);
    drop_zeros(house);
    printf("%s %s %s\n", agent, meter, house);
    return 0;
}

// OUTPUT
// 7 1050 42
// WHY
// One index reads and another writes, and the writer never overtakes the
// reader. The string is now shorter, so it needs a new terminator: without it,
// "007" would become "707". text_trim moves its text to the front in the same
// way.
