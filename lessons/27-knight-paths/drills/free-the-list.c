// format: 1
// kind: fix
// step: 2
// title: Reading a node that has gone
//
// The program builds a list, prints its length, and frees it. It should print
//     3 beads
// and leak nothing, but the sanitizer stops it. Repair free_beads.

#include <stdio.h>
#include <stdlib.h>

struct bead {
    struct bead *next;
};

static void free_beads(struct bead *first) {
    while (first != NULL) {
        // BEGIN GAP
        //| free(first);
        //| first = first->next;
        struct bead *rest = first->next;
        free(first);
        first = rest;
        // END GAP
    }
}

int main(void) {
    struct bead *first = NULL;
    int count = 0;
    while (count < 3) {
        struct bead *bead = malloc(sizeof *bead);
        if (bead == NULL) {
            break;
        }
        bead->next = first;
        first = bead;
        count++;
    }
    printf("%d beads\n", count);
    free_beads(first);
    return 0;
}

// OUTPUT
// 3 beads
// WHY
// The only arrow to the rest of the list is inside the node that is being
// freed. Copy it into a variable first, free second, and move on third.
