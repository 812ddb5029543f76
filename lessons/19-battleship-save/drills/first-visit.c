// format: 1
// kind: fix
// step: 2
// title: The file that is not there yet
//
// has_saved_game should tell whether a file can be opened for reading, and
// leave nothing open. It crashes when the answer is no. The program should
// print
//     resume
//     new game

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool has_saved_game(const char path[]) {
    FILE *file = fopen(path, "r");
    // BEGIN GAP
    //| fclose(file);
    //| return file != NULL;
    if (file == NULL) {
        return false;
    }
    fclose(file);
    return true;
    // END GAP
}

int main(void) {
    FILE *file = fopen("game.txt", "w");
    if (file == NULL) {
        return EXIT_FAILURE;
    }
    fclose(file);

    printf("%s\n", has_saved_game("game.txt") ? "resume" : "new game");
    printf("%s\n", has_saved_game("attic/game.txt") ? "resume" : "new game");
    remove("game.txt");
    return 0;
}

// OUTPUT
// resume
// new game
// WHY
// When fopen fails there is no stream, and so nothing to close. free forgives a
// NULL, but fclose does not, and nor do fgetc and the rest. Test what fopen
// returned before you do anything else with it.
