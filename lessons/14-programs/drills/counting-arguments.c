// format: 1
// kind: predict
// step: 1
// title: What the shell hands over
//
// Here main plays the shell's part, and passes `run` what it would get from the
// command line
//     ./order "green tea" 25
// What does this print?

#include <stdio.h>
#include <string.h>

void run(int argc, char *argv[]) {
    printf("%d\n", argc);
    printf("%s\n", argv[1]);
    printf("%zu\n", strlen(argv[argc - 1]));
    printf("%c\n", argv[2][0]);
    printf("%s\n", argv[argc] == NULL ? "end" : "more");
}

int main(void) {
    char *words[] = {"./order", "green tea", "25", NULL};
    run(3, words);
    return 0;
}

// OUTPUT
// 3
// green tea
// 2
// 2
// end
// WHY
// The program's name is counted, and the quotes made one argument of two words.
// The 25 arrives as a string of two characters, so argv[2][0] is the character
// '2'. The last argument is argv[argc - 1], and NULL follows it.
