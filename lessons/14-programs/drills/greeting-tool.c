// format: 1
// kind: write
// step: 5
// title: A tool with a usage
//
// Write `run`, the main of a tool called greet. Given just --help, it prints
// "usage: greet NAME" and returns 0. Given any other single argument, such as
// Ada, it prints "Hello, Ada" and returns 0. Given none, or several, it prints
// the usage on stderr and returns 2. Each text ends with a newline.

#include <stdio.h>
#include <string.h>

static int run(int argc, char *argv[]) {
    // BEGIN GAP
    //| // TODO: look at argc first, and only then at argv[1].
    //| return -1;
    if (argc != 2) {
        fprintf(stderr, "usage: greet NAME\n");
        return 2;
    }
    if (strcmp(argv[1], "--help") == 0) {
        printf("usage: greet NAME\n");
    } else {
        printf("Hello, %s\n", argv[1]);
    }
    return 0;
    // END GAP
}

int main(void) {
    char *name[] = {"greet", "Ada", NULL};
    char *help[] = {"greet", "--help", NULL};
    char *none[] = {"greet", NULL};
    char *several[] = {"greet", "Ada", "Bo", NULL};
    printf("status %d\n", run(2, name));
    printf("status %d\n", run(2, help));
    printf("status %d\n", run(1, none));
    printf("status %d\n", run(3, several));
    return 0;
}

// OUTPUT
// Hello, Ada
// status 0
// usage: greet NAME
// status 0
// status 2
// status 2
// WHY
// With no arguments argv[1] is NULL, so argc must be tested before strcmp is
// called. Help that was asked for is an answer, and goes to stdout with the
// status 0. The same words after a wrong call are a complaint, and go to
// stderr.
