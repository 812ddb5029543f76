// format: 1
// kind: predict
// step: 1
// title: Posts and rails
//
// Only some of these calls end a line. What does this print?

#include <stdio.h>

void draw_run(char mark, int count) {
    for (int i = 0; i < count; i++) {
        putchar(mark);
    }
}

int main(void) {
    for (int rail = 2; rail >= 0; rail--) {
        putchar('|');
        draw_run('-', rail);
    }
    putchar('|');
    putchar('\n');
    draw_run('=', 3);
    draw_run('#', -1);
    draw_run('=', 4);
    putchar('\n');
    return 0;
}

// OUTPUT
// |--|-||
// =======
// WHY
// draw_run prints no newline, so each piece begins where the last one ended.
// With a count of 0 or less its condition is false at once, and it prints
// nothing. That is why the last two posts stand together, and there is no #.
