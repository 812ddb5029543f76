// format: 1
// kind: fix
// step: 3
// title: An answer thrown away
//
// count_of should count a letter in a string: the first character, and then the
// rest, which is a shorter string. It never gets past 1. Repair it, so that the
// program prints
//     4 1 0

#include <stdio.h>

int count_of(const char *text, char wanted) {
    if (text[0] == '\0') {
        return 0;
    }
    int count = text[0] == wanted ? 1 : 0;
    // BEGIN GAP
    //| count_of(text + 1, wanted);
    count += count_of(text + 1, wanted);
    // END GAP
    return count;
}

int main(void) {
    printf("%d %d %d\n", count_of("mississippi", 's'),
           count_of("mississippi", 'm'), count_of("", 's'));
    return 0;
}

// OUTPUT
// 4 1 0
// WHY
// Every frame has its own `count`, so the inner call adds nothing to yours. It
// hands back an answer, as any function does, and that is lost unless you use
// it.
