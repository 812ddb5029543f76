// format: 1
// kind: write
// step: 13
// title: A number, and nothing else
//
// Finish `judge_line`, which reads one line and prints what it was:
//
//     number    a whole number, with nothing after it but spaces
//     help      a line that begins with h
//     bad       anything else, such as `4 7`, `12kg` or `ten`
//
// Call scanf once and then `skip_line` once, and keep what each returns. No
// line is blank, and an h is only ever the first letter of its line.

#include <stdio.h>

// Throws away the rest of the line. Returns the first character of it that
// was not a space, or a space if there was none.
char skip_line(void) {
    char first = ' ';
    char next = ' ';
    while (scanf("%c", &next) == 1 && next != '\n') {
        if (first == ' ') {
            first = next;
        }
    }
    return first;
}

void judge_line(void) {
    // BEGIN GAP
    //| // TODO: read a line, and print number, help or bad, and a newline.
    int number = 0;
    int found = scanf("%9d", &number);
    char rest = skip_line();
    if (found == 1 && rest == ' ') {
        printf("number\n");
    } else if (rest == 'h') {
        printf("help\n");
    } else {
        printf("bad\n");
    }
    // END GAP
}

int main(void) {
    for (int i = 0; i < 3; i++) {
        judge_line();
    }
    return 0;
}

// INPUT
// 47
// help
// ten
// OUTPUT
// number
// help
// bad
// INPUT
// 4 7
// 12kg
// -3
// OUTPUT
// bad
// bad
// number
// INPUT
// h
// 0
// ?
// OUTPUT
// help
// number
// bad
// WHY
// Read first and decide afterwards. Once both calls are made, the whole line
// has gone, whatever was on it, and two variables tell you all about it. Put
// this inside the loop of `roll-again`, and you are close to `ask_number`.
