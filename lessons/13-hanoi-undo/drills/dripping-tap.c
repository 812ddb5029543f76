// format: 1
// kind: fix
// step: 6
// title: A leak in every round
//
// The program prints the right three lines, Room 101 to Room 103, but it leaks.
// Repair it, so that it prints the same and every block is freed.

#include <stdio.h>
#include <stdlib.h>

#define LABEL_SIZE 24

// Returns a block that the caller must free, or NULL if there is no memory.
char *new_label(int room) {
    char *label = malloc(LABEL_SIZE);
    if (label != NULL) {
        snprintf(label, LABEL_SIZE, "Room %d", room);
    }
    return label;
}

int main(void) {
    // BEGIN GAP
    //| char *label = NULL;
    //| for (int room = 101; room <= 103; room++) {
    //|     label = new_label(room);
    //|     if (label == NULL) {
    //|         return 0;
    //|     }
    //|     printf("%s\n", label);
    //| }
    //| free(label);
    for (int room = 101; room <= 103; room++) {
        char *label = new_label(room);
        if (label == NULL) {
            return 0;
        }
        printf("%s\n", label);
        free(label);
    }
    // END GAP
    return 0;
}

// OUTPUT
// Room 101
// Room 102
// Room 103
// WHY
// Each round made a new block, and stored its address over the only pointer to
// the last one. The free after the loop could reach only the third. Count
// blocks and not variables: three calls of malloc need three of free.
